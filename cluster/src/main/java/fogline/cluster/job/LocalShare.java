package fogline.cluster.job;

import fogline.api.data.Batch;
import fogline.engine.runtime.StepFigures;
import fogline.engine.state.Counts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * What this node does for a flow.
 *
 * @param figures of this node alone, since the job last started; they add up over the nodes
 * @param samples gives a few of a step's records
 * @param counts on the home, those of the whole flow
 */
public record LocalShare(
        boolean isHome,
        List<StepFigures> figures,
        Counts counts,
        Path stateFolder,
        Function<String, List<Batch>> samples) {}
