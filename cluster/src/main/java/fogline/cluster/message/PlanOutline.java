package fogline.cluster.message;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fogline.api.data.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a site is told of a plan. It holds no address, so none of another site's passwords. */
public record PlanOutline(String name, List<PlannedSite> sites, List<PlannedLink> links) {
    public static final String CORES = "cores";
    public static final String MEMORY = "memory";
    public static final String BANDWIDTH = "bandwidth";

    /**
     * One site, with amounts in cores, bytes, and bytes a second.
     *
     * @param flows its micro-flows, by the names that they are deployed under
     * @param limits without those that are unlimited
     */
    public record PlannedSite(String name, List<String> flows, Map<String, Double> limits, Map<String, Double> load) {}

    /** A stream that passes through the site {@code broker}. */
    public record PlannedLink(
            String stream,
            String broker,
            @JsonSetter(nulls = Nulls.FAIL) End writer,
            @JsonSetter(nulls = Nulls.FAIL) End reader) {}

    /** The step that writes or reads a link, and what is predicted to pass between it and the broker. */
    public record End(String flow, String step, double bytesPerSecond) {}

    /** Throws {@link Refused} unless its parts fit together, and {@code flow} is among them. */
    public void validate(String flow) {
        Set<String> flows = flows();
        Set<String> names = sites.stream().map(PlannedSite::name).collect(Collectors.toSet());
        require(flows, "micro-flow", flow);
        for (PlannedLink link : links) {
            require(names, "site", link.broker);
            require(flows, "micro-flow", link.writer.flow);
            require(flows, "micro-flow", link.reader.flow);
        }
        Stream<Double> amounts = Stream.concat(
                sites.stream()
                        .flatMap(site -> Stream.of(site.limits, site.load))
                        .flatMap(each -> each.values().stream()),
                links.stream().flatMap(link -> Stream.of(link.writer.bytesPerSecond, link.reader.bytesPerSecond)));
        if (!amounts.allMatch(amount -> amount >= 0 && Double.isFinite(amount))) {
            throw Refused.invalid("the plan has an amount that is negative or too large");
        }
    }

    /** The name alone does not tell, since every plan of a nameless {@code flow.yaml} is called "flow". */
    public boolean isVersionOf(PlanOutline other) {
        return name.equals(other.name) && !Collections.disjoint(flows(), other.flows());
    }

    private Set<String> flows() {
        return sites.stream().flatMap(site -> site.flows.stream()).collect(Collectors.toSet());
    }

    private static void require(Set<String> known, String kind, String name) {
        if (!known.contains(name)) {
            throw Refused.invalid("the plan has no " + kind + " \"" + name + "\". " + Names.hint(name, known));
        }
    }
}
