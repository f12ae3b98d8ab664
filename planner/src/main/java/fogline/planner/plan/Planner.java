package fogline.planner.plan;

import fogline.engine.flow.FlowFile;
import fogline.engine.flow.Node;
import fogline.planner.expand.Expansion;
import fogline.planner.expand.Instance;
import fogline.planner.expand.SiteVariables;
import fogline.planner.search.SiteSearch;
import fogline.planner.search.Workload;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Site;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Load;
import fogline.planner.split.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Expands a flow for a set of sites, measures it once, and makes plans of it. */
public final class Planner {
    private static final int MOST_SEARCHES = 4;

    /**
     * The best plan that was found. It may not fit.
     *
     * @param proved whether the search tried every way of placing the steps
     */
    public record Choice(Planned planned, boolean proved) {}

    private final Basis basis;
    private final Workload workload;

    private Planner(Basis basis, Workload workload) {
        this.basis = basis;
        this.workload = workload;
    }

    /**
     * Checks and measures a flow.
     *
     * @param given the variables of the command line
     * @param samples is told the names of the sources, also as {@code STEP.SITE}, and gives files for any of them. One
     *     under the empty name stands for the rest
     * @param notices takes what the user should know
     * @throws FlowException with mistakes in the flow or in the sites file
     * @throws IOException if a sample is of no use
     */
    public static Planner of(
            FlowFile file,
            Sites sites,
            Map<String, String> given,
            Function<List<String>, Map<String, Path>> samples,
            Consumer<String> notices)
            throws IOException {
        Map<String, String> values = UnusedPasswords.addedTo(given, file, sites);
        CheckedFlow whole = CheckedFlow.of(file, SiteVariables.ofAnySite(sites, values));
        Part.checkLabels(whole);
        sites.checkRates(
                whole.flow().nodes(Node.Read.class).stream().map(Node::name).toList());
        whole.flow().warnings().stream()
                .filter(warning -> holdsInAPlan(warning, sites))
                .forEach(notices);

        SiteVariables variables = new SiteVariables(sites, values, whole.flow().written());
        Expansion expansion = new Expansion(whole, sites, variables);
        CheckedFlow expanded = expansion.at(IntStream.range(
                        0, expansion.instances().size())
                .map(each -> expansion.allowed().get(expansion.unitOf(each)).nextSetBit(0))
                .toArray());
        Sources sources = new Sources(expanded, expansion.instances(), sites, notices);
        Map<String, Load> loads = sources.measure(samples.apply(sources.names()));
        Basis basis = new Basis(sites, variables, expansion, loads, sources.rates(loads));
        return new Planner(basis, Workloads.of(basis, expanded));
    }

    /**
     * The search counts one process at each site, and no checkpoint. Where the finished plan needs more than it thought,
     * and so does not fit, it searches again within tighter limits.
     */
    public Choice best() throws IOException {
        List<Resources> limits = basis.sites().all().stream().map(Site::limits).toList();
        SiteSearch.Result result = SiteSearch.run(workload, limits);
        Choice first = new Choice(planned(result), result.proved() && !result.fits());
        Planned planned = first.planned();
        for (int searches = 1;
                searches < MOST_SEARCHES && result.fits() && !planned.plan().fits();
                searches++) {
            limits = tightened(limits, result.used(), planned.plan());
            result = SiteSearch.run(workload, limits);
            planned = planned(result);
        }
        return planned.plan().fits() ? new Choice(planned, result.proved()) : first;
    }

    /** With every step at one site, but for those that cannot leave their own: sources, and sinks that name a site. */
    public Planned allAt(int site) throws IOException {
        Expansion expansion = basis.expansion();
        int[] siteOf = new int[expansion.instances().size()];
        for (int each = 0; each < siteOf.length; each++) {
            BitSet allowed = expansion.allowed().get(expansion.unitOf(each));
            boolean stays = expansion.instances().get(each).role() == Instance.Role.ANCHORED && !allowed.get(site);
            siteOf[each] = stays ? allowed.nextSetBit(0) : site;
        }
        return new Planned(basis, siteOf, site, false);
    }

    /** In a plan each source has its site, and a variable may be meant for the sites file. */
    private static boolean holdsInAPlan(String warning, Sites sites) {
        return !warning.contains("$site")
                && sites.variables().stream().noneMatch(name -> warning.contains("no variable " + name + "."));
    }

    private Planned planned(SiteSearch.Result result) throws IOException {
        Expansion expansion = basis.expansion();
        int[] siteOf = IntStream.range(0, expansion.instances().size())
                .map(each -> result.siteOfUnit().get(expansion.unitOf(each)))
                .toArray();
        return new Planned(basis, siteOf, basis.sites().hub(), true);
    }

    /** At a site that is too full, by what the search had left out. */
    private static List<Resources> tightened(List<Resources> limits, List<Resources> thought, Plan plan) {
        return IntStream.range(0, limits.size())
                .mapToObj(site -> {
                    Plan.SiteLoad load = plan.loads().get(site);
                    Resources stated = load.site().limits();
                    return load.used().excessOver(stated) == 0
                            ? limits.get(site)
                            : stated.plus(thought.get(site)).plus(load.used().times(-1));
                })
                .toList();
    }
}
