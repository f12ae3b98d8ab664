package fogline.cluster.job;

import fogline.engine.checkpoint.AlreadyFinished;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.errand.Errands;
import fogline.engine.flow.Flow;
import fogline.engine.runtime.AwayRun;
import fogline.engine.runtime.HomeRun;
import fogline.engine.runtime.Run;
import fogline.engine.share.Layout;
import fogline.engine.share.Share;
import fogline.engine.state.Counts;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** This node's share of a flow: on the home a run with checkpoints, and elsewhere one that sends its state there. */
final class NodeShare {
    final Errands errands;

    private final Assignment assignment;
    private final Roster roster;
    private final Flow flow;
    private final Share share;
    private volatile @Nullable Run run;
    private volatile @Nullable DurableRun durable;

    /** @param lastLevel that of the job, which another node has planned */
    NodeShare(Assignment assignment, Roster roster, int lastLevel) throws IOException {
        this.assignment = assignment;
        this.roster = roster;
        flow = assignment.flow();
        Layout layout = Layout.of(flow);
        if (layout.lastLevel() != lastLevel) {
            throw new IOException(
                    "the flow has another shape on this node than on others. Give all nodes the same variables in their environment");
        }
        errands = new Errands(flow, roster, assignment.settings().threads());
        share = new Share(
                roster.count() == 1 ? Layout.ONE_NODE : layout, roster.self(), roster.count(), errands.wire());
    }

    /**
     * Runs it until it is stopped or aborted, or to the flow's end.
     *
     * @return the counts of a flow that has finished
     */
    Optional<Counts> run(Consumer<Run> whenOpen) throws IOException {
        try {
            return share.isHome() ? runHome(whenOpen) : runAway(whenOpen);
        } catch (AlreadyFinished e) {
            return Optional.of(Snapshot.NONE.counts());
        } finally {
            errands.close();
        }
    }

    void requestStop() {
        Optional.ofNullable(durable).ifPresent(home -> home.run().requestStop());
    }

    /** Tells whether it was open, and so needs no interrupt. */
    boolean abort() {
        Run open = run;
        if (open != null) {
            open.abort();
        }
        return open != null;
    }

    /** Gives up on a store that is out of reach. */
    void hurry() {
        if (share.isHome()) {
            assignment.home().hurry();
        }
    }

    Optional<LocalShare> report() {
        return Optional.ofNullable(run)
                .map(open -> new LocalShare(
                        share.isHome(),
                        errands.figures(open.figures()).stream()
                                .map(step -> step.masked(assignment::masked))
                                .toList(),
                        open.counts(),
                        flow.state().path(),
                        step -> errands.sample(step, open::sample)));
    }

    private Optional<Counts> runHome(Consumer<Run> whenOpen) throws IOException {
        RunSettings settings = assignment.settings();
        DurableRun.Opener opener = (rejects, snapshot) -> HomeRun.open(
                withErrands(snapshot),
                settings.threads(),
                rejects,
                snapshot,
                assignment::notice,
                assignment.home(),
                share);
        try (DurableRun home = DurableRun.open(
                        flow, assignment.endpoints(), settings, assignment.home(), assignment::notice, opener);
                errands) {
            durable = home;
            run = home.run();
            whenOpen.accept(home.run());
            return home.await(assignment::started) == DurableRun.Ending.FINISHED
                    ? Optional.of(home.run().counts())
                    : Optional.empty();
        }
    }

    private Optional<Counts> runAway(Consumer<Run> whenOpen) throws IOException {
        Snapshot snapshot = fetchState();
        try (Run away = AwayRun.open(
                        withErrands(snapshot), assignment.settings().threads(), snapshot, assignment::notice, share);
                errands) {
            run = away;
            whenOpen.accept(away);
            AwayRun.serve(away);
            return Optional.empty();
        }
    }

    private Flow withErrands(Snapshot snapshot) {
        return errands.spread(snapshot, step -> share.isHome() && share.layout().hasAllInputAtHome(step));
    }

    private Snapshot fetchState() throws IOException {
        Path file = Files.createDirectories(flow.state().scratch()).resolve(".start");
        try (OutputStream out = Files.newOutputStream(file)) {
            long offset = 0;
            byte[] piece;
            do {
                piece = roster.ask(Share.HOME, Request.Kind.STATE, offset, new byte[0])
                        .join();
                out.write(piece);
                offset += piece.length;
            } while (piece.length > 0);
        }
        return SnapshotReader.read(file);
    }
}
