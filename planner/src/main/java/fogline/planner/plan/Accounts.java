package fogline.planner.plan;

import static java.util.Objects.requireNonNull;

import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.link.LinkPlan;
import fogline.engine.link.Repetition;
import fogline.engine.yaml.Variables;
import fogline.planner.expand.Instance;
import fogline.planner.expand.SiteVariables;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Link;
import fogline.planner.split.Part;
import fogline.planner.traffic.Forecast;
import fogline.planner.traffic.KafkaWire;
import fogline.planner.traffic.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds up what micro-flows take at each site, and how long their links hold records up. */
final class Accounts {
    /** @param atOnce the streams that it sends without waiting for a checkpoint */
    private record Placed(Plan.MicroFlow microFlow, int site, Set<String> atOnce) {}

    private final Sites sites;

    private final Forecast forecast;
    private final Map<String, Instance> instances = new HashMap<>();
    private final Resources[] used;
    private final Map<String, Placed> placed = new LinkedHashMap<>();
    private final List<Plan.Stream> streams = new ArrayList<>();
    private final List<Plan.Delivery> deliveries = new ArrayList<>();
    private final Map<String, Double> delayAt = new HashMap<>();

    Accounts(Basis basis, Forecast forecast) {
        this.sites = basis.sites();

        this.forecast = forecast;
        basis.expansion().instances().forEach(each -> instances.put(each.name(), each));
        used = new Resources[sites.size()];
        Arrays.fill(used, Resources.NONE);
    }

    /** Takes a part after those that feed it, with the flow that its text is. */
    void add(Part part, int site, Flow written) {
        Placed own = new Placed(describe(part, site, written), site, atOnce(written));
        placed.put(part.name(), own);
        charge(site, Forecast.PROCESS);
        Map<String, Link> unread = new HashMap<>();
        part.incoming().forEach(link -> unread.put(link.stream(), link));
        Map<String, Double> linkDelays = new HashMap<>();
        for (CheckedFlow.Step step : part.steps()) {
            charge(site, forecast.need(step));
            double delay = 0;
            for (CheckedFlow.Feed feed : step.feeds()) {
                Link link = unread.remove(feed.stream());
                if (link != null) {
                    linkDelays.put(feed.stream(), addLink(link, feed.link(), own));
                }
                delay = Math.max(
                        delay,
                        requireNonNull(delayAt.get(feed.link().from())) + linkDelays.getOrDefault(feed.stream(), 0.0));
            }
            delayAt.put(step.name(), delay);
            if (step.node() instanceof Node.Write) {
                deliveries.add(new Plan.Delivery(instance(step).step().name(), sites.name(site), delay));
            }
        }
    }

    Plan plan(String name, int hub) {
        List<Plan.SiteLoad> loads = IntStream.range(0, used.length)
                .mapToObj(site -> new Plan.SiteLoad(
                        sites.get(site), used[site], sites.brokers().hosted().containsKey(site)))
                .toList();
        return new Plan(
                name,
                sites.name(hub),
                loads,
                placed.values().stream().map(Placed::microFlow).toList(),
                streams,
                deliveries);
    }

    private double addLink(Link link, Node.Link stream, Placed reader) {
        Placed writer = requireNonNull(placed.get(link.fromPart()));
        KafkaWire wire = forecast.wire(link, stream, writer.atOnce().contains(link.stream()));
        Route route = Route.of(wire, writer.site(), reader.site(), sites);
        route.charge(this::charge);
        streams.add(new Plan.Stream(
                link.stream(),
                writer.microFlow(),
                reader.microFlow(),
                sites.name(route.broker()),
                wire.pace().records(),
                route.writer().bandwidth(),
                route.reader().bandwidth(),
                route.delayMillis()));
        return route.delayMillis();
    }

    private Plan.MicroFlow describe(Part part, int site, Flow written) {
        List<String> steps = part.steps().stream()
                .map(this::instance)
                .filter(each -> each.role() != Instance.Role.PLUMBING)
                .map(each -> each.step().name())
                .distinct()
                .toList();
        List<String> variables = SiteVariables.references(written.written())
                .filter(each -> each.fallback().isEmpty())
                .map(Variables.Reference::name)
                .distinct()
                .toList();
        return new Plan.MicroFlow(part.name(), sites.name(site), part.file(), steps, variables);
    }

    private static Set<String> atOnce(Flow written) {
        return written.nodes(Node.Write.class).stream()
                .filter(write -> write.sink() instanceof LinkPlan
                        && Repetition.of(written, write).obstacle().isEmpty())
                .map(write -> write.input().input().name())
                .collect(Collectors.toSet());
    }

    private Instance instance(CheckedFlow.Step step) {
        return requireNonNull(instances.get(step.name()));
    }

    private void charge(int site, Resources share) {
        used[site] = used[site].plus(share);
    }
}
