package fogline.cluster.view;

import static java.util.Objects.requireNonNull;

import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.PlanOutline;
import fogline.cluster.message.PlanOutline.End;
import fogline.cluster.message.PlanOutline.PlannedLink;
import fogline.cluster.message.PlanOutline.PlannedSite;
import fogline.cluster.message.PlanStatus;
import fogline.cluster.message.PlanStatus.Usage;
import fogline.engine.usage.ProcessMeter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sets what a site measures beside a plan. A figure is left out unless all of it is seen, and nothing else is in it. */
public final class PlanComparison {
    private static final String GAUGE = "link_bytes_per_second";

    private record Measure(Optional<Double> amount, Optional<String> lack) {
        static final Measure ZERO = of(Optional.of(0.0), "");

        static Measure of(Optional<Double> amount, String otherwise) {
            return new Measure(amount, Optional.of(otherwise).filter(why -> amount.isEmpty()));
        }

        static Measure lacking(String why) {
            return of(Optional.empty(), why);
        }

        Measure plus(Measure other) {
            return new Measure(amount.flatMap(own -> other.amount.map(more -> own + more)), lack.or(other::lack));
        }

        Usage beside(Optional<Double> limit, double predicted) {
            return new Usage(limit, predicted, amount, lack);
        }
    }

    private final PlanOutline plan;
    private final List<ProcessMeter.Use> nodes;
    private final Map<String, FlowStatus> here = new HashMap<>();
    private final Map<String, PlannedSite> sites = new HashMap<>();
    private final Map<String, PlannedSite> siteOfFlow = new HashMap<>();
    private final Map<String, Measure> bandwidths = new HashMap<>();

    private PlanComparison(PlanOutline plan, List<FlowStatus> flows, List<ProcessMeter.Use> nodes) {
        this.plan = plan;
        this.nodes = nodes;
        flows.stream().filter(flow -> flow.state() != FlowState.MOVED).forEach(flow -> here.put(flow.name(), flow));
        for (PlannedSite site : plan.sites()) {
            sites.put(site.name(), site);
            site.flows().forEach(flow -> siteOfFlow.put(flow, site));
        }
        for (PlannedLink link : plan.links()) {
            charge(link.writer(), link.broker());
            charge(link.reader(), link.broker());
        }
    }

    /** Takes all the flows and nodes of the site. */
    public static PlanStatus of(PlanOutline plan, List<FlowStatus> flows, List<ProcessMeter.Use> nodes) {
        return new PlanComparison(plan, flows, nodes).status();
    }

    private PlanStatus status() {
        return new PlanStatus(
                plan.name(),
                plan.sites().stream().map(this::usage).toList(),
                plan.links().stream().map(this::usage).toList());
    }

    /** As in the planner, an end of a link takes bandwidth at its site and the broker's, unless they are one. */
    private void charge(End end, String broker) {
        String own = siteOf(end).name();
        if (!own.equals(broker)) {
            Measure traffic = traffic(end);
            bandwidths.merge(own, traffic, Measure::plus);
            bandwidths.merge(broker, traffic, Measure::plus);
        }
    }

    private PlanStatus.SiteUsage usage(PlannedSite site) {
        return new PlanStatus.SiteUsage(
                site.name(),
                site.flows().stream()
                        .map(flow -> new PlanStatus.MicroFlow(flow, here.containsKey(flow)))
                        .toList(),
                usage(site, PlanOutline.CORES, ofNodes(site, ProcessMeter.Use::cores)),
                usage(site, PlanOutline.MEMORY, ofNodes(site, ProcessMeter.Use::bytes)),
                usage(
                        site,
                        PlanOutline.BANDWIDTH,
                        bandwidths.getOrDefault(site.name(), Measure.lacking("no link leaves it"))));
    }

    private static Usage usage(PlannedSite site, String what, Measure measure) {
        return measure.beside(
                Optional.ofNullable(site.limits().get(what)), site.load().getOrDefault(what, 0.0));
    }

    private PlanStatus.LinkUsage usage(PlannedLink link) {
        PlannedSite broker = requireNonNull(sites.get(link.broker()));
        return new PlanStatus.LinkUsage(
                link.stream(),
                siteOf(link.writer()).name(),
                link.broker(),
                siteOf(link.reader()).name(),
                usage(link.writer(), broker),
                usage(link.reader(), broker));
    }

    private Usage usage(End end, PlannedSite broker) {
        PlannedSite own = siteOf(end);
        Optional<Double> limit = Stream.of(own, broker)
                .filter(site -> !own.name().equals(broker.name()))
                .flatMap(site -> Stream.ofNullable(site.limits().get(PlanOutline.BANDWIDTH)))
                .min(Double::compare);
        return traffic(end).beside(limit, end.bytesPerSecond());
    }

    private Measure traffic(End end) {
        return absence(end.flow())
                .orElseGet(() -> Measure.of(
                        requireNonNull(here.get(end.flow())).steps().stream()
                                .filter(step -> step.name().equals(end.step()))
                                .flatMap(step -> Stream.ofNullable(step.gauges().get(GAUGE)))
                                .map(Long::doubleValue)
                                .findFirst(),
                        end.flow() + " has no link \"" + end.step() + "\""));
    }

    /** Flows share a node's process, so its use is a planned site's only while it runs just that site's flows. */
    private Measure ofNodes(PlannedSite site, Function<ProcessMeter.Use, Optional<Double>> figure) {
        Optional<Measure> absent =
                site.flows().stream().flatMap(flow -> absence(flow).stream()).findFirst();
        if (site.flows().isEmpty() || absent.isPresent()) {
            return absent.orElse(Measure.lacking("it runs nothing"));
        } else if (here.values().stream()
                .anyMatch(flow -> flow.state().isActive() && !site.flows().contains(flow.name()))) {
            return Measure.lacking("other flows share its nodes");
        }
        return nodes.stream()
                .map(node -> Measure.of(figure.apply(node), "a node has no figure yet"))
                .reduce(Measure.ZERO, Measure::plus);
    }

    private Optional<Measure> absence(String name) {
        FlowStatus flow = here.get(name);
        if (flow == null) {
            return Optional.of(Measure.lacking(name + " is not deployed here"));
        }
        return Optional.of(Measure.lacking(name + " is not running")).filter(any -> flow.state() != FlowState.RUNNING);
    }

    private PlannedSite siteOf(End end) {
        return requireNonNull(siteOfFlow.get(end.flow()));
    }
}
