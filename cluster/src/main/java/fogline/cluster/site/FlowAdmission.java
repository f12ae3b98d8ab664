package fogline.cluster.site;

import fogline.api.io.CannotResume;
import fogline.cluster.message.Refused;
import fogline.cluster.message.Verdict;
import fogline.cluster.parcel.Base;
import fogline.cluster.parcel.Copies;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Parcel;
import fogline.cluster.parcel.ParcelLayout;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.store.StateView;
import fogline.engine.checkpoint.AlreadyFinished;
import fogline.engine.checkpoint.Arrival;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.RunFailure;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds out whether the site can take a flow, and how. It changes nothing. */
final class FlowAdmission {
    /** @param rejects where they go, if not to the state folder */
    record Admitted(Revision revision, Verdict verdict, Optional<String> rejects) {}

    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final NodeSurroundings surroundings;
    private final Catalog catalog = Catalog.installed();

    FlowAdmission(SiteStore store, FlowFolders flowFolders, NodeSurroundings surroundings) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.surroundings = surroundings;
    }

    /**
     * Throws {@link Refused} or {@link FlowException} if it cannot.
     *
     * @param state a folder that is to take the place of the flow's stored state
     */
    Admitted admit(String name, Order given, Optional<Path> state) throws IOException {
        Optional<Deployment> earlier = store.deployment(name);
        boolean replaces = earlier.isPresent() && replacesNamesake(given, earlier.get());
        Order order = replaces && state.isEmpty() ? given.afresh() : given;
        if (state.isPresent() && earlier.filter(JobKeeper::shouldRun).isPresent()) {
            throw Refused.conflict(name + " is running on this site already, with state of its own. Stop it first");
        }
        Optional<String> movedTo = earlier.flatMap(DeploymentNote.MOVED_TO::in);
        if (order.from().isPresent() && earlier.isPresent() && movedTo.isEmpty()) {
            throw Refused.conflict("it has a flow of that name already, with state of its own. Remove that one first");
        } else if (movedTo.isPresent() && state.isEmpty() && !order.fresh()) {
            throw Refused.conflict(name + " has moved to " + movedTo.get()
                    + ". Deploy it there, move it back, or pass --fresh to start another from nothing");
        }
        Revision revision =
                new Revision(order, base(name, order, earlier.filter(any -> state.isEmpty() && !order.fresh())));
        ParcelLayout layout = flowFolders.layout(name, revision);
        Optional<String> obstacle =
                order.from().flatMap(from -> from.obstacle(layout, surroundings.machines(), surroundings::allSee));
        if (obstacle.isPresent()) {
            throw Refused.conflict(obstacle.get());
        }
        boolean unchanged = state.isEmpty()
                && !order.fresh()
                && order.forget().isEmpty()
                && earlier.filter(JobKeeper::shouldRun)
                        .flatMap(DeploymentNote.DIGEST::in)
                        .equals(Optional.of(revision.digest()));
        boolean readsStore = state.isEmpty() && !unchanged && !order.fresh();
        try (FlowFolders.Scratch scratch = flowFolders.scratch();
                StateView stored = readsStore ? store.view(name) : null) {
            Flow flow = layout.check(
                    catalog,
                    stored == null ? state.orElse(scratch.path().resolve("state")) : stored.folder(),
                    new Copies(scratch.path().resolve("files")));
            layout.requireFiles();
            if (!flow.canResume()) {
                throw Refused.conflict(
                        name
                                + " reads standard input or a pipe, which a site cannot go on from. Have it read a file or a broker");
            }
            rehearse(flow, order.settings());
            return new Admitted(
                    revision,
                    verdict(flow, layout, revision.base(), unchanged),
                    flow.rejects()
                            .map(sink -> sink.files().stream()
                                    .findFirst()
                                    .map(FlowAdmission::whole)
                                    .orElse("the flow's \"rejects\"")));
        }
    }

    /** Many flows are called after a file {@code flow.yaml}. One of them takes another's place only if nothing is lost. */
    private boolean replacesNamesake(Order order, Deployment earlier) throws IOException {
        if (order.from().isPresent()
                || DeploymentNote.MOVED_TO.in(earlier).isPresent()
                || order.flow().statesName(System.getenv())) {
            return false;
        }
        String name = earlier.flow();
        Parcel other = Revision.read(store, name, earlier.revision()).order().flow();
        if (Objects.equals(
                order.flow().file().path().getParent(), other.file().path().getParent())) {
            return false;
        }
        boolean isRunning = JobKeeper.shouldRun(earlier);
        if (isRunning || (earlier.outcome() != Deployment.Outcome.FINISHED && hasCheckpoint(name))) {
            throw Refused.conflict("this site has another flow called " + name + ", which came from "
                    + (other.path().isEmpty() ? "a call of the API" : other.path())
                    + (isRunning ? " and is running" : " and has state to resume")
                    + ". Give this one a \"name\", or delete that one and its state with: fogline stop " + name
                    + " --remove");
        }
        return true;
    }

    private boolean hasCheckpoint(String name) throws IOException {
        try (StateView view = store.view(name)) {
            return CheckpointStore.newestIn(view.folder()).isPresent();
        }
    }

    /** A flow's output stays where it has been, unless both this sender and the last one name their own folders. */
    private Base base(String name, Order order, Optional<Deployment> earlier) throws IOException {
        if (order.from().isPresent()) {
            Base before = order.from().get().base();
            return surroundings.allSee(new ParcelLayout(order.flow(), before, flowFolders.work(name))
                            .folder()
                            .toString())
                    ? before
                    : flowFolders.ownBase(name);
        }
        Base usual = surroundings.allSee(order.flow()) ? Base.inPlace(order.flow()) : flowFolders.ownBase(name);
        if (earlier.isEmpty()) {
            return usual;
        }
        Base before = Revision.read(store, name, earlier.get().revision()).base();
        if (before.kind() != Base.Kind.IN_PLACE) {
            return before;
        }
        Optional<String> folder = DeploymentNote.FOLDER
                .in(earlier.get())
                .filter(path -> usual.kind() != Base.Kind.IN_PLACE && surroundings.allSee(path));
        return folder.map(path -> Base.at(Path.of(path))).orElse(usual);
    }

    private static void rehearse(Flow flow, RunSettings settings) throws IOException {
        try {
            for (int attempts = 1; ; attempts++) {
                try {
                    new Arrival(flow, settings).run();
                    return;
                } catch (NoSuchFileException replacedByNewerCheckpoint) {
                    if (attempts == 3) {
                        throw replacedByNewerCheckpoint;
                    }
                }
            }
        } catch (AlreadyFinished e) {
            // It fits, and its job will find that there is nothing left to do.
        } catch (CannotResume e) {
            throw Refused.conflict(RunFailure.describe(e));
        }
    }

    private Verdict verdict(Flow flow, ParcelLayout layout, Base base, boolean unchanged) {
        List<String> warnings = new ArrayList<>(flow.warnings());
        List<String> outputs = new ArrayList<>();
        for (Node.Write sink : flow.nodes(Node.Write.class)) {
            sink.sink().files().forEach(file -> outputs.add(whole(file)));
            if (sink.sink().usesStandardOutput()) {
                warnings.add("\"" + sink.name() + "\" writes to the standard output of a node, and not to yours.");
            }
        }
        if (base.kind() == Base.Kind.FOLDER
                && !outputs.isEmpty()
                && surroundings.machines().size() > 1) {
            warnings.add(
                    "this site's nodes may share no folder. A flow whose output files another node does not see cannot go on there.");
        }
        return new Verdict(flow.name(), unchanged, layout.folder().toString(), outputs, warnings);
    }

    private static String whole(Path file) {
        return file.toAbsolutePath().normalize().toString();
    }
}
