package fogline.cluster.message;

import fogline.engine.state.Counts;
import java.util.List;
import java.util.Optional;

/**
 * A flow on a site.
 *
 * @param since when this revision was deployed or started
 * @param time when its figures were taken, by the clock of the node that answers
 * @param home the node that has its state folder, while it runs
 * @param message why it has failed, or where it has moved
 * @param folder where the relative paths that are written in it start
 * @param steps summed over the nodes, since the flow last started on them
 * @param bottleneck the step that holds the others back, if one does
 * @param notices the latest, oldest first
 */
public record FlowStatus(
        String name,
        FlowState state,
        long revision,
        String since,
        String time,
        Optional<String> home,
        Optional<String> message,
        String folder,
        Counts counts,
        List<StepStatus> steps,
        Optional<String> bottleneck,
        List<Notice> notices) {}
