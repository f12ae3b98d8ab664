package fogline.planner.expand;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.LocalAddress;
import fogline.engine.file.LocalPath;
import fogline.engine.flow.Node;
import fogline.engine.text.Wording;
import fogline.planner.sites.Sites;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Where a sink's address means something else at each site, a choice of its site would be a choice of its result. */
record LocalSinks(Sites sites, SiteVariables variables) {
    /** @param candidates where one instance of the rule's step may run */
    void refuseChoice(Rule rule, BitSet candidates) {
        boolean hasHub = !rule.stated() && candidates.get(sites.hub());
        if (!(rule.step().node() instanceof Node.Write sink)
                || hasHub
                || candidates.cardinality() <= Math.max(1, rule.copies())) {
            return;
        }
        if (addresses(rule, candidates).stream().anyMatch(LocalSinks::isLocal)) {
            boolean oneFile =
                    !sink.sink().files().isEmpty() && rule.variableSites().isEmpty();
            throw rule.mistake("has an address that means something else at each of "
                    + Wording.listed(candidates.stream().mapToObj(sites::name).toList())
                    + ", so it matters which of them gets the records. Name one site for all with \"at\"."
                    + " To write each site's records there, list the source's sites, "
                    + (oneFile ? "name the file with a variable that each sets, " : "")
                    + "and add a field with \"from: $site\" to the \"by\" of the steps before it.");
        }
    }

    /**
     * Whether a sink's copies only say again that each site's records are written there. They must then have no effect, since
     * copies are dealt their records whatever site those came from. Throws if they would say anything else.
     *
     * @param origins the sites of its records
     */
    boolean hasCopyAtEach(Rule sink, BitSet origins) {
        boolean mayStay = origins.stream().allMatch(sink.allowed()::get);
        boolean goesToHub = !sink.isSited() && sink.copies() == 1;
        if (sink.copies() == 0 || sink.withSource() || sink.allowed().cardinality() == 1 || !mayStay || goesToHub) {
            return false;
        }
        Set<String> addresses = addresses(sink, sink.allowed());
        if (addresses.size() == 1 && addresses.stream().noneMatch(LocalSinks::isLocal)) {
            return false;
        } else if (sink.copies() != origins.cardinality() || !sink.isSited()) {
            throw sink.mistake(
                    "has an address that means something else at each site, and its copies would write records at"
                            + " other sites than their own. Remove the copies, or name one site for all with \"at\".");
        }
        return true;
    }

    private Set<String> addresses(Rule sink, BitSet at) {
        Setting options = sink.step().verb().value();
        Scalar uri = Shapes.SCALAR.read(options.find(Endpoints.URI.name()).orElse(options));
        return at.stream().mapToObj(site -> variables.textAt(site, uri)).collect(Collectors.toSet());
    }

    private static boolean isLocal(String uri) {
        return LocalAddress.isIn(uri) || LocalPath.in(uri).isPresent() || uri.equals("-");
    }
}
