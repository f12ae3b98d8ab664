package fogline.planner.search;

import fogline.planner.expand.Expansion;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Sites;
import fogline.planner.traffic.KafkaWire;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** What is to be placed. Units are known by their positions. */
public record Workload(Sites sites, List<Unit> units, List<Feed> feeds, List<Expansion.Copies> copies) {
    /**
     * Steps that run together.
     *
     * @param process units with different ones are linked even at one site
     */
    public record Unit(BitSet allowed, Resources need, Optional<String> process) {}

    /** A stream, and the other units that read it. One link serves all those at a site. */
    public record Feed(int from, List<Reader> readers) {}

    /** Its wire has only the fields that it needs. */
    public record Reader(int unit, KafkaWire wire) {}
}
