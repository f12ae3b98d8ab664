package fogline.planner.report;

import fogline.planner.plan.Plan;
import fogline.planner.text.TextColumns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a plan asks of each site, and what it saves against running everything in the cloud. */
public final class PlanTable {
    private static final int MOST_LINKS = 12;
    private static final int MOST_STEPS = 6;
    /** Predictions that differ by less are as good as equal. */
    private static final double NOTABLE_RATIO = 1.05;

    private PlanTable() {}

    /** The text has no final line break. */
    public static String of(Plan plan, Plan allAtHub) {
        return Stream.of(loads(plan), links(plan), comparison(plan, allAtHub), overloads(allAtHub))
                .filter(block -> !block.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** The steps of the user's flow that a site runs, each once. */
    public static List<String> stepsAt(Plan plan, String site) {
        return plan.microFlows().stream()
                .filter(flow -> flow.site().equals(site))
                .flatMap(flow -> flow.steps().stream())
                .distinct()
                .toList();
    }

    private static String loads(Plan plan) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("site", "cores", "memory", "bandwidth", "runs")));
        for (Plan.SiteLoad load : plan.loads()) {
            List<String> row = new ArrayList<>(List.of(load.site().name()));
            Gauge.of(load).forEach(gauge -> row.add(cell(gauge)));
            row.add(runs(plan, load));
            rows.add(row);
        }
        return TextColumns.aligned(rows);
    }

    private static String cell(Gauge gauge) {
        return gauge.share().isEmpty()
                ? gauge.text()
                : gauge.text() + " (" + gauge.percent() + (gauge.isOver() ? ", too much)" : ")");
    }

    private static String runs(Plan plan, Plan.SiteLoad load) {
        List<String> steps = stepsAt(plan, load.site().name());
        String listed = steps.stream().limit(MOST_STEPS).collect(Collectors.joining(", "))
                + (steps.size() > MOST_STEPS ? " and " + (steps.size() - MOST_STEPS) + " more" : "");
        if (load.hasBroker()) {
            return steps.isEmpty() ? "a broker" : listed + "; a broker";
        }
        return steps.isEmpty() ? "nothing" : listed;
    }

    /** The busiest of those that leave a site. */
    private static String links(Plan plan) {
        List<Plan.Stream> crossing = plan.streams().stream()
                .filter(stream -> stream.uplinkBytes() > 0)
                .sorted(Comparator.comparingDouble(Plan.Stream::uplinkBytes).reversed())
                .toList();
        if (crossing.isEmpty()) {
            return "";
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("link", "route", "records/s", "traffic", "delay")));
        crossing.stream()
                .limit(MOST_LINKS)
                .forEach(stream -> rows.add(List.of(
                        stream.name(),
                        route(stream),
                        Amounts.number(stream.records()),
                        Amounts.traffic(stream.uplinkBytes()),
                        Amounts.delay(stream.delayMillis()))));
        return TextColumns.aligned(rows)
                + (crossing.size() > MOST_LINKS ? "\nand " + (crossing.size() - MOST_LINKS) + " more" : "");
    }

    static String route(Plan.Stream stream) {
        String from = stream.from().site();
        String to = stream.to().site();
        boolean direct = stream.broker().equals(from) || stream.broker().equals(to);
        return from + " -> " + (direct ? "" : stream.broker() + " -> ") + to;
    }

    private static String comparison(Plan plan, Plan allAtHub) {
        return TextColumns.aligned(List.of(
                List.of("predicted", "this plan", "all at " + allAtHub.hub(), ""),
                List.of(
                        "uplink traffic",
                        Amounts.traffic(plan.uplinkBytes()),
                        Amounts.traffic(allAtHub.uplinkBytes()),
                        ratio(plan.uplinkBytes(), allAtHub.uplinkBytes())),
                List.of("delay", Amounts.delay(plan.delayMillis()), Amounts.delay(allAtHub.delayMillis()), "")));
    }

    private static String ratio(double planned, double other) {
        if (planned == 0 || other == 0 || Math.max(planned / other, other / planned) < NOTABLE_RATIO) {
            return "";
        }
        return planned < other
                ? Amounts.number(other / planned) + " times less"
                : Amounts.number(planned / other) + " times more";
    }

    private static String overloads(Plan allAtHub) {
        List<String> over = allAtHub.loads().stream()
                .flatMap(load -> Gauge.of(load).stream()
                        .filter(Gauge::isOver)
                        .map(gauge -> gauge.percent() + " of the " + gauge.resource() + " of "
                                + load.site().name()))
                .toList();
        return over.isEmpty()
                ? ""
                : "All at " + allAtHub.hub() + " would not fit. It needs "
                        + over.stream().limit(MOST_STEPS).collect(Collectors.joining(", "))
                        + (over.size() > MOST_STEPS ? " and more." : ".");
    }
}
