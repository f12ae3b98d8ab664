package fogline.cluster.site;

import com.hazelcast.cluster.Member;
import fogline.cluster.job.FlowJobs;
import fogline.cluster.job.LocalShare;
import fogline.cluster.member.SiteMember;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.NodeStatus;
import fogline.cluster.message.Notice;
import fogline.cluster.message.Refused;
import fogline.cluster.message.SiteStatus;
import fogline.cluster.message.StepStatus;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.Notices;
import fogline.engine.runtime.StepCondition;
import fogline.engine.runtime.StepFigures;
import fogline.engine.state.Counts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the site's flows and nodes stand, from the store, from Jet and from each node's own report. */
public final class Overview {
    record Share(boolean home, Counts counts, List<StepFigures> figures) {}

    record Report(NodeStatus.Load load, Map<String, Share> shares, Map<String, List<Notice>> notices) {}

    private final SiteStore store;
    private final FlowJobs jobs;
    private final Peers peers;
    private final Peers.Topic<String, Report> reports;

    Overview(SiteStore store, FlowJobs jobs, Peers peers, Notices notices) {
        this.store = store;
        this.jobs = jobs;
        this.peers = peers;
        reports = peers.topic(
                "report",
                String.class,
                Report.class,
                unused -> new Report(NodeStatus.Load.here(), shares(), notices.all()));
    }

    public SiteStatus site() throws IOException {
        Map<String, Report> all = reports.askAll("");
        Instant time = Instant.now();
        Map<String, Long> running = jobs.running();
        List<FlowStatus> flows = store.deployments().stream()
                .sorted(Comparator.comparing(Deployment::flow))
                .map(flow -> status(flow, running, all, time))
                .toList();
        return new SiteStatus(store.id(), store.toString(), nodes(all), flows);
    }

    public List<NodeStatus> nodes() {
        return nodes(reports.askAll(""));
    }

    public FlowStatus flow(String name) throws IOException {
        Map<String, Report> all = reports.askAll("");
        Instant time = Instant.now();
        Map<String, Long> running = jobs.running();
        return status(deployment(name), running, all, time);
    }

    /** By flow, what this node's steps have done. */
    public Map<String, List<StepFigures>> figuresHere() {
        Map<String, List<StepFigures>> figures = new TreeMap<>();
        shares().forEach((flow, share) -> figures.put(flow, share.figures()));
        return figures;
    }

    Deployment deployment(String name) throws IOException {
        Optional<Deployment> found = store.deployment(name);
        if (found.isEmpty()) {
            throw Refused.unknown(
                    "flow",
                    name,
                    store.deployments().stream().map(Deployment::flow).toList());
        }
        return found.get();
    }

    /** The address of the node that has its state folder now. */
    Optional<String> home(String name) {
        return homeOf(name, reports.askAll(""));
    }

    /** Its state folder, if this node is its home. */
    Optional<Path> homeFolder(String name) {
        return Optional.ofNullable(jobs.here().get(name))
                .filter(LocalShare::isHome)
                .map(LocalShare::stateFolder);
    }

    /** Whether no node works on it. */
    boolean isAtRest(String name) {
        return !jobs.running().containsKey(name);
    }

    FlowTally tally(String name) {
        return tally(name, reports.askAll(""), FlowTally.NONE);
    }

    private Map<String, Share> shares() {
        Map<String, Share> shares = new HashMap<>();
        jobs.here()
                .forEach((flow, share) -> shares.put(flow, new Share(share.isHome(), share.counts(), share.figures())));
        return shares;
    }

    private List<NodeStatus> nodes(Map<String, Report> all) {
        List<NodeStatus> nodes = new ArrayList<>();
        for (Member node : peers.all()) {
            Optional<Report> report = Optional.ofNullable(all.get(SiteMember.addressOf(node)));
            List<String> homeOf = report.stream()
                    .flatMap(own -> own.shares().entrySet().stream())
                    .filter(share -> share.getValue().home())
                    .map(Map.Entry::getKey)
                    .sorted()
                    .toList();
            nodes.add(new NodeStatus(
                    SiteMember.addressOf(node),
                    Objects.requireNonNullElse(node.getAttribute(Peers.API), ""),
                    nodes.isEmpty(),
                    report.map(Report::load),
                    homeOf));
        }
        return nodes;
    }

    private static FlowStatus status(
            Deployment flow, Map<String, Long> running, Map<String, Report> all, Instant time) {
        Optional<String> home = homeOf(flow.flow(), all);
        FlowState state = state(flow, running.get(flow.flow()), home.isPresent());
        FlowTally kept = FlowTally.keptWith(flow);
        FlowTally now = tally(flow.flow(), all, kept);
        FlowTally shown = state.isActive() && home.isPresent() ? now : kept;
        return new FlowStatus(
                flow.flow(),
                state,
                flow.revision(),
                DeploymentNote.SINCE.in(flow).orElse(""),
                time.toString(),
                home.filter(node -> state.isActive()),
                DeploymentNote.MOVED_TO
                        .in(flow)
                        .map(site -> "moved to " + site)
                        .or(() -> DeploymentNote.FAILURE.in(flow)),
                DeploymentNote.FOLDER.in(flow).orElse(""),
                shown.counts(),
                shown.steps(),
                StepCondition.bottleneck(sharesOf(flow.flow(), all).stream()
                                .flatMap(share -> share.figures().stream())
                                .toList())
                        .filter(step -> state == FlowState.RUNNING),
                now.notices());
    }

    private static Optional<String> homeOf(String flow, Map<String, Report> all) {
        return all.entrySet().stream()
                .filter(node -> shareOf(flow, node.getValue()).anyMatch(Share::home))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static FlowState state(Deployment flow, @Nullable Long running, boolean hasHome) {
        if (DeploymentNote.MOVED_TO.in(flow).isPresent()) {
            return FlowState.MOVED;
        } else if (flow.outcome() != Deployment.Outcome.NONE) {
            return flow.outcome() == Deployment.Outcome.FINISHED ? FlowState.FINISHED : FlowState.FAILED;
        } else if (flow.wanted() == Deployment.Wanted.STOPPED) {
            return running == null ? FlowState.STOPPED : FlowState.STOPPING;
        }
        return hasHome
                        && Objects.equals(running, flow.revision())
                        && DeploymentNote.STARTED.in(flow).isPresent()
                ? FlowState.RUNNING
                : FlowState.STARTING;
    }

    private static FlowTally tally(String flow, Map<String, Report> all, FlowTally kept) {
        List<Share> shares = sharesOf(flow, all);
        List<Notice> notices = Stream.concat(
                        kept.notices().stream(),
                        all.values().stream()
                                .flatMap(report -> report.notices().getOrDefault(flow, List.of()).stream()))
                .distinct()
                .sorted(Comparator.comparing(Notice::time))
                .toList();
        return new FlowTally(
                shares.stream()
                        .filter(Share::home)
                        .map(Share::counts)
                        .findFirst()
                        .orElse(kept.counts()),
                StepStatus.summing(shares.stream()
                        .flatMap(share -> share.figures().stream())
                        .toList()),
                notices.subList(Math.max(0, notices.size() - Notices.KEPT), notices.size()));
    }

    /** The home's comes first. */
    private static List<Share> sharesOf(String flow, Map<String, Report> all) {
        return all.values().stream()
                .flatMap(report -> shareOf(flow, report))
                .sorted(Comparator.comparing(share -> !share.home()))
                .toList();
    }

    private static Stream<Share> shareOf(String flow, Report report) {
        return Stream.ofNullable(report.shares().get(flow));
    }
}
