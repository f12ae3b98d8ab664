package fogline.cli;

import fogline.api.option.FlowException;
import fogline.engine.flow.FlowFile;
import fogline.planner.expand.Expansion;
import fogline.planner.expand.SiteVariables;
import fogline.planner.sites.Sites;
import fogline.planner.sites.SitesFile;
import fogline.planner.split.CheckedFlow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded sites for a {@link RandomFlow}, and what its steps say of them. Each site reads from a folder of its own name. */
final class RandomSites {
    private static final List<String> NAMES = List.of("north", "south", "east", "cloud");

    private static final List<String> WINDOWS = List.of(
            "window: {by: [k], size: 500ms, compute: {a: 'count(*) FILTER (WHERE b > 1)', b: 'min(c)'}}",
            "window: {by: [k], size: 1s, every: 300ms, compute: {a: 'count(a)', b: 'first(b)'}}");

    private final Random random;
    private final Sites sites;
    /** Each source as written, and as one source for each of its sites with a merge behind them. */
    private final Map<String, String> unrolled = new HashMap<>();

    RandomSites(long seed, Path folder, String broker) {
        random = new Random(new SplittableRandom(~seed).nextLong());
        StringBuilder text = new StringBuilder("sites:\n");
        List<String> delays = new ArrayList<>();
        // One broker plays two, under two names.
        Map<String, String> brokers = new HashMap<>(Map.of("cloud", broker));
        if (random.nextInt(3) == 0) {
            brokers.put(NAMES.get(random.nextInt(3)), broker.replaceFirst("[^:]+", "localhost"));
        }
        for (String site : NAMES) {
            text.append("  " + site + ": {cores: " + (site.equals("cloud") ? 64 : 8) + ", variables: {DATA: " + site
                    + "}" + (brokers.containsKey(site) ? ", broker: 'kafka://" + brokers.get(site) + "'" : "") + "}\n");
            NAMES.subList(0, NAMES.indexOf(site))
                    .forEach(other -> delays.add("[" + site + ", " + other + ", " + (1 + random.nextInt(80)) + "ms]"));
        }
        sites = SitesFile.read(folder.resolve("sites.yaml"), text + "delays: " + delays + "\n", Map.of());
    }

    Sites sites() {
        return sites;
    }

    /** One to three, in any order. */
    List<String> some() {
        List<String> all = new ArrayList<>(NAMES);
        Collections.shuffle(all, random);
        return all.subList(0, Math.min(3, 1 + random.nextInt(5)));
    }

    /** A source's whole step, from its verb, in which {@code ${DATA}} is the site's folder. */
    String source(String name, List<String> at, String verb) {
        String written = "  " + name + ":\n    at: " + at + "\n    " + verb + "\n";
        StringBuilder each = new StringBuilder();
        at.forEach(site -> each.append(
                "  " + name + "_" + site + ": {at: " + site + ", " + verb.replace("${DATA}", site) + "}\n"));
        List<String> reads = at.stream().map(site -> name + "_" + site).toList();
        unrolled.put(written, each + "  " + name + ": {from: " + reads + ", merge: {}}\n");
        return written;
    }

    /** The lines that stand beside another step's verb. */
    String beside(String step, boolean isSink) {
        return switch (random.nextInt(10)) {
            case 0 -> "    at: " + (isSink ? some().subList(0, 1) : some()) + "\n";
            case 1 -> "    part: " + step + "\n";
            case 2, 3 -> isSink ? "" : "    copies: " + (2 + random.nextInt(2)) + "\n";
            default -> "";
        };
    }

    /** Favours what a plan can run at the edge: windows whose aggregates merge, and steps that group by site too. */
    String vary(String drawn) {
        String verb = drawn.startsWith("write") || random.nextInt(5) > 0
                ? drawn
                : WINDOWS.get(random.nextInt(WINDOWS.size()));
        String keyed =
                random.nextInt(3) == 0 && !verb.startsWith("lookup") ? verb.replace("by: [k", "by: [site, k") : verb;
        return random.nextBoolean()
                ? keyed
                : keyed.replace(
                        "compute: {", "compute: {total: 'sum(a)', mean: 'avg(x / 7)', swing: 'max(x) - min(x)', ");
    }

    /** Whether the planner can honour all that the flow's steps say. */
    boolean suit(FlowFile file, Map<String, String> variables) {
        try {
            CheckedFlow flow = CheckedFlow.of(file, SiteVariables.ofAnySite(sites, variables));
            return !new Expansion(
                            flow,
                            sites,
                            new SiteVariables(sites, variables, flow.flow().written()))
                    .instances()
                    .isEmpty();
        } catch (FlowException refused) {
            return false;
        }
    }

    /** The same flow for one process, which owes nothing to the planner. */
    String unsplit(String flow) {
        String text = flow;
        for (Map.Entry<String, String> source : unrolled.entrySet()) {
            text = text.replace(source.getKey(), source.getValue());
        }
        return text;
    }
}
