package fogline.cli;

import static fogline.planner.plan.PlanIndex.list;
import static fogline.planner.plan.PlanIndex.required;
import static fogline.planner.plan.PlanIndex.scalar;

import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.cluster.message.PlanOutline;
import fogline.planner.split.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes from a plan's file what its sites are told. */
final class PlanOutlines {
    private PlanOutlines() {}

    /**
     * Throws a FlowException if a figure is missing.
     *
     * @param names those that its micro-flows are deployed under, in its order
     */
    static PlanOutline of(Setting document, List<String> names) {
        Setting.Mapping plan = Shapes.mapping(document);
        Map<String, String> deployed = new HashMap<>();
        Map<String, List<String>> bySite = new HashMap<>();
        List<Setting.Mapping> flows = list(plan, "micro_flows");
        for (int i = 0; i < flows.size(); i++) {
            deployed.put(text(flows.get(i), "name"), names.get(i));
            bySite.computeIfAbsent(text(flows.get(i), "site"), site -> new ArrayList<>())
                    .add(names.get(i));
        }
        return new PlanOutline(
                text(plan, "flow"),
                list(plan, "sites").stream()
                        .map(site -> new PlanOutline.PlannedSite(
                                text(site, "name"),
                                bySite.getOrDefault(text(site, "name"), List.of()),
                                amounts(site, "limits"),
                                amounts(site, "load")))
                        .toList(),
                links(plan).stream().map(link -> link(link, deployed)).toList());
    }

    private static List<Setting.Mapping> links(Setting.Mapping plan) {
        return required(plan, "links") instanceof Setting.Sequence all
                        && all.items().isEmpty()
                ? List.of()
                : list(plan, "links");
    }

    private static PlanOutline.PlannedLink link(Setting.Mapping link, Map<String, String> deployed) {
        String stream = text(link, "stream");
        String from = text(link, "from");
        String to = text(link, "to");
        return new PlanOutline.PlannedLink(
                stream,
                text(link, "broker"),
                new PlanOutline.End(
                        deployed.getOrDefault(from, from),
                        Link.writerName(stream, to),
                        number(link, "written_bytes_per_second")),
                new PlanOutline.End(deployed.getOrDefault(to, to), stream, number(link, "read_bytes_per_second")));
    }

    private static Map<String, Double> amounts(Setting.Mapping site, String key) {
        Setting.Mapping amounts = Shapes.mapping(required(site, key));
        return Stream.of(PlanOutline.CORES, PlanOutline.MEMORY, PlanOutline.BANDWIDTH)
                .filter(what -> amounts.find(what).isPresent())
                .collect(Collectors.toMap(what -> what, what -> number(amounts, what)));
    }

    private static String text(Setting.Mapping parent, String key) {
        return scalar(parent, key).text();
    }

    private static double number(Setting.Mapping parent, String key) {
        try {
            return Double.parseDouble(text(parent, key));
        } catch (NumberFormatException e) {
            throw scalar(parent, key).mistake("\"" + key + "\" should be a number. Plan again.");
        }
    }
}
