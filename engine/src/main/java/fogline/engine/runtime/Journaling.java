package fogline.engine.runtime;

import fogline.api.io.Reporter;
import fogline.api.step.Plan;
import fogline.api.step.StateWriter;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Processes;
import fogline.engine.journal.AttemptLog;
import fogline.engine.journal.Journal;
import fogline.engine.journal.Witness;
import fogline.engine.state.SnapshotWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** This host's side of the {@link Journal}. It does nothing for a flow that keeps none. */
final class Journaling {
    private static final String NAME = "journal";

    private final Map<String, Witness> witnesses = new HashMap<>();
    private @Nullable Journal journal;

    /** @param durable whether the run has checkpoints, without which no outcome would be settled */
    Journaling(Flow flow, Connections connections, boolean durable) {
        if (durable && connections.runs(Rejects.NAME) && Processes.journalBytes(flow) > 0) {
            Connections.attempt(NAME, () -> {
                Journal opened = connections.closing(NAME, new Journal(flow, connections.snapshot));
                flow.nodes().forEach(node -> witnesses.put(node.name(), opened.witness(node)));
                connections.reporters.scheduler.tenant.add(NAME, opened.holder());
                journal = opened;
            });
        }
    }

    @Nullable
    Witness witness(String step) {
        return witnesses.get(step);
    }

    Plan.Pooled watched(String step, Plan.Pooled plan) {
        return journal == null ? plan : journal.watched(step, plan);
    }

    @Nullable
    AttemptLog attemptsOf(String step) {
        return journal == null ? null : journal.attemptsOf(step);
    }

    void addQueue(String step, LongSupplier length) {
        if (journal != null) {
            journal.addQueue(step, length);
        }
    }

    void refused(String step, List<Reporter.Refusal> refusals) {
        Witness witness = witnesses.get(step);
        if (witness != null) {
            refusals.forEach(refusal -> witness.refused(refusal.runs(), refusal.reason()));
        }
    }

    /** @param writer null if the state is not to be stored */
    void save(String step, Work.Saving work, @Nullable StateWriter writer) {
        if (journal != null) {
            work.save(journal.watching(step, writer == null ? (table, rows, keys) -> {} : writer));
        } else if (writer != null) {
            work.save(writer);
        }
    }

    boolean wantsCheckpoint() {
        return journal != null && journal.wantsCut();
    }

    void cut(SnapshotWriter writer) throws IOException {
        if (journal != null) {
            journal.cut(writer);
        }
    }

    void sync() {
        if (journal != null) {
            Connections.attempt(NAME, journal::sync);
        }
    }

    void committed() {
        if (journal != null) {
            journal.committed();
        }
    }

    void finish() {
        if (journal != null) {
            Connections.attempt(NAME, journal::finish);
        }
    }
}
