package fogline.cluster.site;

import fogline.cluster.message.FlowState;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Tells the store that a flow is to run or to stop, and waits until it does. */
final class FlowSwitches {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long LOOK_MILLIS = 25;

    /** What is waited for. */
    interface Condition {
        boolean holds() throws IOException;
    }

    private final SiteStore store;
    private final JobKeeper keeper;
    private final Overview overview;

    FlowSwitches(SiteStore store, JobKeeper keeper, Overview overview) {
        this.store = store;
        this.keeper = keeper;
        this.overview = overview;
    }

    /**
     * Stores a new revision, and gives it once it has started or ended.
     *
     * @param notes those that say where its files are, what its pools were asked, and its plan
     */
    Deployment start(String name, Revision revision, Map<String, String> notes) throws IOException {
        store.deploy(name, revision.files(), notesOf(revision, notes));
        keeper.wake();
        return awaitStart(name);
    }

    /** Stores a new revision that stays stopped. */
    void shelve(String name, Revision revision, Map<String, String> notes) throws IOException {
        store.deployStopped(name, revision.files(), notesOf(revision, notes));
    }

    private static Map<String, String> notesOf(Revision revision, Map<String, String> notes) {
        Map<String, String> all = new HashMap<>(notes);
        all.keySet()
                .retainAll(Set.of(
                        DeploymentNote.FOLDER.key(),
                        DeploymentNote.REJECTS.key(),
                        DeploymentNote.POOLS.key(),
                        DeploymentNote.PLAN.key()));
        all.put(DeploymentNote.DIGEST.key(), revision.digest());
        all.put(
                DeploymentNote.SINCE.key(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        return all;
    }

    /** What it takes to start a deployment again. Its {@code fresh} and {@code forget} hold only if they have not had their effect. */
    Revision again(Deployment deployment) throws IOException {
        Revision revision = Revision.read(store, deployment.flow(), deployment.revision());
        return DeploymentNote.STARTED.in(deployment).isPresent() ? revision.spent() : revision;
    }

    Deployment awaitStart(String name) throws IOException {
        await(name + " has not started yet, and is still being tried", () -> {
            Deployment now = overview.deployment(name);
            return !JobKeeper.shouldRun(now)
                    || (DeploymentNote.STARTED.in(now).isPresent()
                            && overview.flow(name).state() != FlowState.STARTING);
        });
        return overview.deployment(name);
    }

    /** Returns once it has taken its last checkpoint. */
    void stop(String name) throws IOException {
        FlowTally tally = overview.tally(name);
        store.update(
                name,
                stored -> (JobKeeper.shouldRun(stored) ? tally.keep(stored) : stored)
                        .withWanted(Deployment.Wanted.STOPPED));
        keeper.wake();
        awaitRest(name);
    }

    void awaitRest(String name) throws IOException {
        await(
                name + " has not stopped yet, and will as soon as it can",
                () -> overview.isAtRest(name)
                        || store.deployment(name).filter(JobKeeper::shouldRun).isPresent());
    }

    static void await(String otherwise, Condition condition) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.holds()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException(
                        "after " + PATIENCE.toMinutes() + " minutes, " + otherwise + ". See fogline status");
            }
            Waiting.sleep(LOOK_MILLIS);
        }
    }
}
