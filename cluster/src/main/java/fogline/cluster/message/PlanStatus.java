package fogline.cluster.message;

import java.util.List;
import java.util.Optional;

/** A plan's predictions, beside what one site measures. */
public record PlanStatus(String name, List<SiteUsage> sites, List<LinkUsage> links) {
    /** One of the plan's sites. Its bandwidth is that of the links between it and other sites. */
    public record SiteUsage(String name, List<MicroFlow> flows, Usage cores, Usage memory, Usage bandwidth) {}

    /** It is {@code here} if it is deployed on the site that answers. */
    public record MicroFlow(String name, boolean here) {}

    /** A stream from one site to the broker's, and from there to another. */
    public record LinkUsage(String stream, String from, String broker, String to, Usage written, Usage read) {}

    /**
     * In cores, bytes, or bytes a second.
     *
     * @param unmeasured why nothing is measured
     */
    public record Usage(
            Optional<Double> limit, double predicted, Optional<Double> measured, Optional<String> unmeasured) {}
}
