package fogline.cluster.site;

import fogline.api.data.Batch;
import fogline.api.data.Names;
import fogline.api.io.SourcePlan;
import fogline.api.option.FlowException;
import fogline.api.option.Shapes;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.cluster.message.RunOrder;
import fogline.cluster.store.SiteStore;
import fogline.engine.entry.ByHand;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.StateFolder;
import fogline.engine.schedule.Schedule;
import fogline.engine.schedule.Scheduling;
import fogline.engine.trigger.Mailbox;
import fogline.engine.trigger.Request;
import fogline.engine.trigger.Triggered;
import fogline.planner.text.JsonSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Starts runs by hand, in the mailbox on a flow's home. */
public final class Triggers {
    private record Asked(String flow, String step, String at, String record) {}

    /** A run, by its name in the journal. */
    public record Taken(String run) {}

    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Overview overview;
    private final Peers.Topic<Asked, Taken> posting;

    Triggers(SiteStore store, FlowFolders flowFolders, Overview overview, Peers peers) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.overview = overview;
        posting = peers.topic("trigger", Asked.class, Taken.class, this::post);
    }

    /** Returns once a checkpoint has the run, so that it is not lost. */
    public Taken trigger(String flow, RunOrder order) throws IOException {
        FlowStatus status = overview.flow(flow);
        if (status.state() != FlowState.RUNNING) {
            throw Refused.conflict(
                    flow + " is " + (status.state() == FlowState.STARTING ? "still starting" : "not running")
                            + ", so it takes no run");
        }
        JsonNode record = order.record();
        return posting.call(
                status.home().orElseThrow(),
                new Asked(flow, order.step(), order.at(), record == null || record.isNull() ? "" : record.toString()));
    }

    private Taken post(Asked asked) throws IOException {
        Path folder = overview.homeFolder(asked.flow())
                .orElseThrow(() -> Refused.conflict(asked.flow() + " is changing nodes. Try again"));
        Flow flow = flowFolders.checked(store, overview.deployment(asked.flow()));
        Node.Read entry = entry(flow, asked.step());
        Request request = Request.of(record(entry, asked));
        Mailbox mailbox = new Mailbox(new StateFolder(folder).of(entry.name()));
        mailbox.post(request);
        FlowSwitches.Condition isHome = () -> overview.homeFolder(asked.flow()).equals(Optional.of(folder));
        FlowSwitches.await(
                "no checkpoint has the run " + request.id() + " yet",
                () -> mailbox.stage(request.id()) == Mailbox.Stage.SAFE || !isHome.holds());
        if (!isHome.holds()) {
            throw new IOException(asked.flow()
                    + " has stopped or changed nodes meanwhile. Its journal will tell whether it has the run "
                    + request.id());
        }
        return new Taken(request.id());
    }

    private static Node.Read entry(Flow flow, String step) {
        List<String> sources =
                flow.nodes(Node.Read.class).stream().map(Node::name).toList();
        if (!step.isEmpty() && !sources.contains(step)) {
            throw Refused.invalid("there is no source \"" + step + "\". " + Names.hint(step, sources));
        }
        Node.Read entry = step.isEmpty()
                ? ByHand.entry(flow)
                        .orElseThrow(() -> Refused.invalid(
                                "this flow has several sources. Name one as \"step\": " + String.join(", ", sources)))
                : flow.nodes(Node.Read.class).get(sources.indexOf(step));
        Optional<String> obstacle = Triggered.obstacle(flow, entry);
        if (obstacle.isPresent()) {
            throw Refused.conflict("step \"" + entry.name() + "\" takes no run by hand, since " + obstacle.get());
        }
        return entry;
    }

    private static Batch record(Node.Read entry, Asked asked) {
        SourcePlan source = entry.reading().source();
        if (!asked.at().isEmpty()) {
            if (!(source instanceof Schedule schedule) || !asked.record().isEmpty()) {
                throw Refused.invalid("\"at\" is for a schedule, and takes the place of \"record\"");
            }
            return Schedule.record(JsonRecords.value(
                    "at", asked.at(), Shapes.SCALAR.map(text -> Scheduling.time(text, schedule.zone()))));
        } else if (asked.record().isEmpty() && source.startField().isEmpty()) {
            throw Refused.invalid("step \"" + entry.name() + "\" " + RunOrder.NEEDS_RECORD + ". Its fields are "
                    + entry.schema().fields());
        }
        try {
            return ByHand.record(
                    JsonSettings.read(Path.of("record"), asked.record().isEmpty() ? "{}" : asked.record(), Set.of()),
                    entry);
        } catch (FlowException e) {
            throw Refused.mistakes(e.mistakes());
        }
    }
}
