package fogline.cluster.site;

import fogline.api.option.FlowException;
import fogline.cluster.message.Deployed;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.message.Verdict;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Provenance;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.store.StateArchive;
import fogline.cluster.view.Notices;
import fogline.engine.file.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The changes that users make to a site's flows. Each throws {@link Refused} if it has changed nothing. */
public final class Flows {
    /** Throws {@link Refused} if a change is not to be made. */
    public interface Precondition {
        void require() throws IOException;
    }

    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Overview overview;
    private final FlowAdmission admission;
    private final FlowSwitches switches;
    private final FlowTurns turns;
    private final Notices notices;

    Flows(
            SiteStore store,
            FlowFolders flowFolders,
            Overview overview,
            FlowAdmission admission,
            FlowSwitches switches,
            FlowTurns turns,
            Notices notices) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.overview = overview;
        this.admission = admission;
        this.switches = switches;
        this.turns = turns;
        this.notices = notices;
    }

    /** Changes nothing. {@code state} is the zip archive of a state folder for it to go on from. */
    public Verdict check(Order order, Optional<InputStream> state) throws IOException {
        try (FlowFolders.Scratch scratch = flowFolders.scratch()) {
            return showingMistakes(
                    order,
                    () -> admission
                            .admit(nameIn(order), order, unpacked(state, scratch))
                            .verdict());
        }
    }

    /** Returns once the flow has started, or has failed to. */
    public Deployed deploy(Order order, Optional<InputStream> state) throws IOException {
        return deploy(order, state, () -> {});
    }

    /** The same, if a precondition holds once no other change of the flow is under way. */
    public Deployed deploy(Order order, Optional<InputStream> state, Precondition precondition) throws IOException {
        try (FlowFolders.Scratch scratch = flowFolders.scratch()) {
            return showingMistakes(order, () -> {
                String name = nameIn(order);
                Optional<Path> folder = unpacked(state, scratch);
                return turns.take(name, () -> {
                    precondition.require();
                    return deploy(name, admission.admit(name, order, folder), folder);
                });
            });
        }
    }

    /** It takes no turn, so that it also ends a start that is stuck. */
    public FlowStatus stop(String name) throws IOException {
        overview.deployment(name);
        switches.stop(name);
        return overview.flow(name);
    }

    /** Resumes one that was stopped or has failed. One that has finished starts afresh, as under {@code run}. */
    public FlowStatus start(String name) throws IOException {
        return turns.take(name, () -> {
            Deployment deployment = overview.deployment(name);
            if (DeploymentNote.MOVED_TO.in(deployment).isPresent()) {
                throw Refused.conflict(name + " has moved to "
                        + DeploymentNote.MOVED_TO.in(deployment).get());
            } else if (!JobKeeper.shouldRun(deployment)) {
                switches.start(name, switches.again(deployment), deployment.notes());
            }
            switches.awaitStart(name);
            return overview.flow(name);
        });
    }

    /** Stops it, and deletes it with its state. Gives it as it last stood. */
    public FlowStatus remove(String name) throws IOException {
        stop(name);
        return turns.take(name, () -> {
            FlowStatus last = stop(name);
            store.remove(name);
            return last;
        });
    }

    /** Writes the zip archive of its state folder. */
    public void exportState(String name, OutputStream to) throws IOException {
        turns.take(name, () -> {
            requireRest(name);
            store.exportState(name, to);
            return name;
        });
    }

    public FlowStatus importState(String name, InputStream archive) throws IOException {
        try (FlowFolders.Scratch scratch = flowFolders.scratch()) {
            Optional<Path> folder = unpacked(Optional.of(archive), scratch);
            return turns.take(name, () -> {
                Order order = switches.again(requireRest(name)).order();
                showingMistakes(order, () -> admission.admit(name, order, folder));
                replaceState(name, folder.orElseThrow());
                return overview.flow(name);
            });
        }
    }

    private Deployed deploy(String name, FlowAdmission.Admitted admitted, Optional<Path> state) throws IOException {
        if (admitted.verdict().unchanged()) {
            switches.awaitStart(name);
            return new Deployed(admitted.verdict(), overview.flow(name));
        }
        // A fresh start drops the state first, so there is no way back from one.
        Optional<Deployment> running = store.deployment(name)
                .filter(JobKeeper::shouldRun)
                .filter(any -> !admitted.revision().order().fresh());
        Revision before = running.isPresent() ? switches.again(running.get()) : null;
        if (store.deployment(name).flatMap(DeploymentNote.MOVED_TO::in).isPresent()) {
            // What waited in its spools and outboxes has been delivered elsewhere.
            store.remove(name);
        }
        if (state.isPresent()) {
            replaceState(name, state.get());
        }
        Map<String, String> notes = new HashMap<>(
                Map.of(DeploymentNote.FOLDER.key(), admitted.verdict().folder()));
        admitted.rejects().ifPresent(place -> notes.put(DeploymentNote.REJECTS.key(), place));
        Order order = admitted.revision().order();
        if (order.from().filter(Provenance::stopped).isPresent()) {
            switches.shelve(
                    name, new Revision(order.arrived(), admitted.revision().base()), notes);
            return new Deployed(admitted.verdict(), overview.flow(name));
        }
        Deployment now = switches.start(name, admitted.revision(), notes);
        boolean neverRan = DeploymentNote.STARTED.in(now).isEmpty() && now.outcome() == Deployment.Outcome.FAILED;
        if (neverRan && order.from().isPresent()) {
            switches.awaitRest(name);
            store.remove(name);
            throw Refused.conflict(DeploymentNote.FAILURE.in(now).orElse(""));
        } else if (neverRan && before != null) {
            Deployment back = switches.start(name, before, running.orElseThrow().notes());
            throw Refused.conflict(DeploymentNote.FAILURE.in(now).orElse("")
                    + (back.outcome() == Deployment.Outcome.FAILED
                            ? "\nNor could " + name + " go on as it was: "
                                    + DeploymentNote.FAILURE.in(back).orElse("")
                            : "\nSo " + name + " goes on as it was."));
        }
        return new Deployed(admitted.verdict(), overview.flow(name));
    }

    private Deployment requireRest(String name) throws IOException {
        Deployment deployment = overview.deployment(name);
        if (JobKeeper.shouldRun(deployment)) {
            throw Refused.conflict(name + " is running. Stop it first");
        }
        switches.awaitRest(name);
        return deployment;
    }

    private void replaceState(String name, Path folder) throws IOException {
        switches.awaitRest(name);
        Path archive = folder.resolveSibling("state.zip");
        try (InputStream in = Files.newInputStream(archive)) {
            store.importState(name, in);
        }
    }

    /** Keeps the archive, and unpacks it beside itself. */
    private static Optional<Path> unpacked(Optional<InputStream> archive, FlowFolders.Scratch scratch)
            throws IOException {
        if (archive.isEmpty()) {
            return Optional.empty();
        }
        Path kept = scratch.path().resolve("state.zip");
        Files.copy(archive.get(), kept);
        Path folder = Files.createDirectory(scratch.path().resolve("state"));
        try (InputStream in = Files.newInputStream(kept)) {
            StateArchive.read(in, folder);
        } catch (IOException e) {
            throw Refused.invalid(FileErrors.describe(e));
        }
        return Optional.of(folder);
    }

    private static String nameIn(Order order) {
        order.flow().validate();
        return order.flow().name(System.getenv());
    }

    private <T> T showingMistakes(Order order, FlowTurns.Change<T> work) throws IOException {

        try {
            return work.make();
        } catch (FlowException e) {
            throw Refused.mistakes(e.mistakes()).masked(notices.masker(order.flow())::message);
        } catch (Refused e) {
            throw e.masked(notices.masker(order.flow())::message);
        }
    }
}
