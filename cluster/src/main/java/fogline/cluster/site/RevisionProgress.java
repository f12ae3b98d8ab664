package fogline.cluster.site;

import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.endpoint.Masker;
import fogline.engine.state.Counts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Tells the store how one revision of a flow fares. What it says of a revision that has been replaced is dropped. */
record RevisionProgress(
        SiteStore store, String flow, long revision, Notices notices, Masker masker, Supplier<FlowTally> tally) {
    void notice(String line) {
        notices.add(flow, revision, masker.message(line));
    }

    boolean hasStarted() throws IOException {
        return store.deployment(flow)
                .filter(stored -> stored.revision() == revision)
                .flatMap(DeploymentNote.STARTED::in)
                .isPresent();
    }

    void started() {
        record(stored -> DeploymentNote.STARTED.added(stored, ""));
    }

    void finished(Counts counts) {
        FlowTally last = tally.get().withCounts(counts);
        record(stored -> last.keep(stored).withOutcome(Deployment.Outcome.FINISHED));
    }

    void failed(String message) {
        notice("failed: " + message);
        FlowTally last = tally.get();
        record(stored -> DeploymentNote.FAILURE
                .added(last.keep(stored), masker.message(message))
                .withOutcome(Deployment.Outcome.FAILED));
    }

    /** A flow that was running is tried again, so that a node which lacks something does not end it for good. */
    void cannotOpen(String message) throws IOException {
        if (hasStarted()) {
            notice(message);
        } else {
            failed(message);
        }
    }

    private void record(UnaryOperator<Deployment> change) {
        try {
            store.update(
                    flow,
                    stored -> stored.revision() == revision && stored.outcome() == Deployment.Outcome.NONE
                            ? change.apply(stored)
                            : stored);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
