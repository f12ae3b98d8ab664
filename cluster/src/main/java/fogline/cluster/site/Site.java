package fogline.cluster.site;

import com.hazelcast.config.Config;
import fogline.api.option.FlowException;
import fogline.cluster.job.FlowJobs;
import fogline.cluster.member.SiteMember;
import fogline.cluster.message.FlowGraph;
import fogline.cluster.message.LoadHistory;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Graphs;
import fogline.cluster.view.LoadRecorder;
import fogline.cluster.view.Notices;
import fogline.engine.flow.Flow;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One node's view of its site. It is the same from every node. */
public final class Site implements Closeable {
    private final SiteMember member;
    private final FlowFolders flowFolders;
    private final FlowJobs jobs;
    private final Notices notices;
    private final Overview overview;
    private final JobKeeper keeper;
    private final Flows flows;
    private final Moves moves;
    private final Draining draining;
    private final SitePools sitePools;
    private final Plans plans;
    private final Triggers triggers;
    private final Archives archives;
    private final Samples samples;
    private final SiteWorkshop workshop;
    private final LoadRecorder recorder;
    private final Peers.Topic<String, LoadHistory> histories;

    /**
     * Starts to keep the site's jobs.
     *
     * @param data this node's folder
     * @param log takes lines for the node's operator
     */
    public Site(SiteMember member, Path data, String token, Consumer<String> log) throws IOException {
        this.member = member;
        SiteStore store = member.store();
        Peers peers = new Peers(member.hazelcast());
        flowFolders = new FlowFolders(store.sharedFolder(), data);
        notices = new Notices(peers.here(), token, log);
        CompletableFuture<Overview> built = new CompletableFuture<>();
        jobs = new FlowJobs(
                member.hazelcast(),
                new StoredAssignments(
                        store,
                        flowFolders,
                        notices,
                        peers.here(),
                        flow -> built.join().tally(flow)));
        overview = new Overview(store, jobs, peers, notices);
        built.complete(overview);
        keeper = new JobKeeper(store, jobs, peers, flowFolders, notices, log);
        NodeSurroundings surroundings = new NodeSurroundings(peers);
        FlowSwitches switches = new FlowSwitches(store, keeper, overview);
        FlowTurns turns = new FlowTurns(member.hazelcast());
        flows = new Flows(
                store,
                flowFolders,
                overview,
                new FlowAdmission(store, flowFolders, surroundings),
                switches,
                turns,
                notices);
        moves = new Moves(store, flowFolders, overview, surroundings, switches, turns, token);
        draining = new Draining(peers, overview, this);
        Maskers maskers = new Maskers(store, overview, notices);
        archives = new Archives(store, overview, peers, maskers);
        sitePools = new SitePools(store, flowFolders, overview, peers);
        plans = new Plans(store, overview, peers);
        triggers = new Triggers(store, flowFolders, overview, peers);
        samples = new Samples(jobs, overview, peers, maskers);
        workshop = new SiteWorkshop(store, flowFolders, overview, notices);
        recorder = new LoadRecorder(peers.here());
        histories = peers.topic("history", String.class, LoadHistory.class, unused -> recorder.history());
        keeper.start();
    }

    /** Call it before the member starts. */
    public static void configure(Config config) {
        FlowJobs.configure(config);
        Peers.configure(config);
    }

    /** The attributes that a member needs before it starts. */
    public static Map<String, String> attributes(String apiUrl) {
        return Map.of(Peers.API, apiUrl);
    }

    public Overview overview() {
        return overview;
    }

    public Flows flows() {
        return flows;
    }

    public Moves moves() {
        return moves;
    }

    public SitePools sitePools() {
        return sitePools;
    }

    public Plans plans() {
        return plans;
    }

    public Triggers triggers() {
        return triggers;
    }

    public Draining draining() {
        return draining;
    }

    public SiteWorkshop workshop() {
        return workshop;
    }

    public LoadHistory history() {
        return LoadHistory.of(List.copyOf(histories.askAll("").values()));
    }

    public Samples samples() {
        return samples;
    }

    public Archives archives() {
        return archives;
    }

    public FlowGraph graph(String flow) throws IOException {
        Revision revision =
                Revision.read(member.store(), flow, overview.deployment(flow).revision());
        Optional<Flow> checked;
        try {
            checked = Optional.of(flowFolders.checked(flow, revision));
        } catch (FlowException e) {
            // One that has failed for a missing file still has its shape.
            checked = Optional.empty();
        }
        return Graphs.of(revision.order().flow().settings(System.getenv()), checked, false);
    }

    /** Hides the secrets that this node knows of. */
    public String masked(String text) {
        return notices.masker().message(text);
    }

    /** Whether it is a member, is not leaving, and can read the store. */
    public boolean isReady() {
        try {
            member.store().deployments();
            return member.hazelcast().getLifecycleService().isRunning()
                    && !draining.left().isDone();
        } catch (IOException e) {
            return false;
        }
    }

    /** Leaves the site. Each flow takes a last checkpoint, and goes on on the nodes that remain. */
    @Override
    public void close() throws IOException {
        recorder.close();
        keeper.close();
        member.leave();
    }
}
