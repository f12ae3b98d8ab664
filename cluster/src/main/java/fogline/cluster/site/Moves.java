package fogline.cluster.site;

import fogline.cluster.client.SiteAddress;
import fogline.cluster.client.SiteClient;
import fogline.cluster.message.Deployed;
import fogline.cluster.message.Destination;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.Refused;
import fogline.cluster.parcel.Order;
import fogline.cluster.parcel.Provenance;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.store.StateArchive;
import fogline.cluster.store.StateView;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.file.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands a flow with its state to another site. It never runs at both: where that is in doubt, it stays stopped here. */
public final class Moves {
    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Overview overview;
    private final NodeSurroundings surroundings;
    private final FlowSwitches switches;
    private final FlowTurns turns;
    private final String token;

    Moves(
            SiteStore store,
            FlowFolders flowFolders,
            Overview overview,
            NodeSurroundings surroundings,
            FlowSwitches switches,
            FlowTurns turns,
            String token) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.overview = overview;
        this.surroundings = surroundings;
        this.switches = switches;
        this.turns = turns;
        this.token = token;
    }

    /** Gives the other site's answer, once the flow has started there. One that is stopped stays so. */
    public Deployed move(String name, Destination destination) throws IOException {
        SiteClient other;
        try {
            other = new SiteClient(
                    SiteAddress.parse(destination.to()), destination.token().isEmpty() ? token : destination.token());
        } catch (IllegalArgumentException e) {
            throw Refused.invalid("the other site: " + e.getMessage());
        }
        return turns.take(name, () -> {
            Deployment deployment = overview.deployment(name);
            FlowState state = overview.flow(name).state();
            if (state == FlowState.MOVED || state == FlowState.FINISHED) {
                throw Refused.conflict(name + " has " + state
                        + DeploymentNote.MOVED_TO
                                .in(deployment)
                                .map(site -> " to " + site)
                                .orElse("") + ", so there is nothing to move");
            }
            Revision revision = switches.again(deployment);
            Order order =
                    order(name, revision, destination.set(), state == FlowState.STOPPED || state == FlowState.STOPPING);
            ask(name, other, order);
            switches.stop(name);
            return handOver(deployment, revision, other, order);
        });
    }

    private Order order(String name, Revision revision, Map<String, String> chosen, boolean stopped) {
        Order order = revision.order();
        Provenance from = Provenance.of(
                flowFolders.layout(name, revision),
                revision.base().absolute(flowFolders.work(name)),
                surroundings.machines(),
                chosen.keySet());
        return new Order(
                order.flow().with(chosen),
                order.checkpoint(),
                order.fresh(),
                order.forget(),
                Optional.of(stopped ? from.leftStopped() : from));
    }

    /** Has the other site try a recent checkpoint, while the flow runs on. */
    private void ask(String name, SiteClient other, Order order) throws IOException {
        try (FlowFolders.Scratch recent = flowFolders.scratch()) {
            try (StateView view = store.view(name)) {
                Optional<Path> newest = CheckpointStore.newestIn(view.folder());
                if (newest.isPresent()) {
                    Files.copy(newest.get(), recent.path().resolve(newest.get().getFileName()));
                }
            }
            try {
                if (other.status().id().equals(store.id())) {
                    throw Refused.conflict("it is a node of this same site");
                }
                other.check(order, Optional.of(out -> StateArchive.write(recent.path(), out)));
            } catch (Refused | IOException e) {
                throw stays(name, other, e.getMessage());
            }
        }
    }

    private Deployed handOver(Deployment before, Revision revision, SiteClient other, Order order) throws IOException {
        String name = before.flow();
        if (overview.deployment(name).outcome() == Deployment.Outcome.FINISHED) {
            throw Refused.conflict(name + " has finished meanwhile, so there is nothing to move");
        }
        Deployed there;
        try (FlowFolders.Scratch scratch = flowFolders.scratch()) {
            Path archive = scratch.path().resolve("state.zip");
            try (OutputStream out = Files.newOutputStream(archive)) {
                store.exportState(name, out);
            } catch (IOException e) {
                throw Refused.conflict("its state could not be read: " + FileErrors.describe(e));
            }
            there = other.deploy(order, Optional.of(out -> Files.copy(archive, out)));
        } catch (Refused e) {
            if (JobKeeper.shouldRun(before)) {
                switches.start(name, revision, before.notes());
            }
            throw stays(name, other, e.getMessage());
        } catch (IOException e) {
            throw inDoubt(name, other, e);
        }
        store.update(
                name,
                stored -> DeploymentNote.MOVED_TO.added(stored, other.address().toString()));
        return there;
    }

    private static Refused stays(String name, SiteClient other, @Nullable String cause) {
        return Refused.conflict(name + " stays where it is, since " + other.address() + " cannot take it: " + cause);
    }

    private static IOException inDoubt(String name, SiteClient other, Exception cause) {
        return new IOException(
                name + " is stopped here, and it is not known whether " + other.address() + " has taken it: "
                        + cause.getMessage()
                        + ". See fogline status there. If it has, remove it here; if not, deploy it here, and then move it again",
                cause);
    }
}
