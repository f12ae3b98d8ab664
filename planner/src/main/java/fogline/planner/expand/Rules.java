package fogline.planner.expand;

import static java.util.Objects.requireNonNull;

import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.engine.flow.Node;
import fogline.engine.flow.Siting;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads {@code at}, {@code part} and {@code copies}, which hold for all steps of a part. */
final class Rules {
    private final Sites sites;
    private final SiteVariables variables;
    private final Map<String, Rule> rules = new HashMap<>();

    Rules(CheckedFlow flow, Sites sites, SiteVariables variables) {
        this.sites = sites;
        this.variables = variables;
        Map<String, List<CheckedFlow.Step>> groups = new LinkedHashMap<>();
        for (CheckedFlow.Step step : flow.steps()) {
            String group = step.part().map(part -> "part \"" + part + "\"").orElse("step \"" + step.name() + "\"");
            groups.computeIfAbsent(group, key -> new ArrayList<>()).add(step);
        }
        Mistakes mistakes = new Mistakes();
        groups.forEach((group, steps) -> mistakes.attempt(() -> read(group, steps))
                .ifPresent(found -> found.forEach(rule -> rules.put(rule.step().name(), rule))));
        mistakes.throwIfAny();
        Map<String, BitSet> origins = new HashMap<>();
        for (Node node : flow.flow().nodes()) {
            BitSet own =
                    node instanceof Node.Read ? set(origins(requireNonNull(rules.get(node.name())))) : new BitSet();
            node.inputs().forEach(link -> own.or(requireNonNull(origins.get(link.from()))));
            origins.put(node.name(), own);
            if (node instanceof Node.Step) {
                rules.computeIfPresent(node.name(), (name, rule) -> followingRecords(rule, own));
            } else if (node instanceof Node.Write) {
                Rule sink = requireNonNull(rules.get(node.name()));
                refuseOneSitesValueForAll(sink, own);
                if (new LocalSinks(sites, variables).hasCopyAtEach(sink, own)) {
                    rules.replaceAll((name, rule) -> rule.group().equals(sink.group()) ? rule.withoutCopies() : rule);
                }
                rules.computeIfPresent(node.name(), (name, rule) -> writingAtHome(rule, own));
            }
        }
    }

    /** A step takes the values of its records' site, unless it is sent to other sites that have their own. */
    private Rule followingRecords(Rule rule, BitSet origins) {
        BitSet valued = rule.variableSites();
        boolean sentAway =
                rule.stated() && rule.allowed().stream().allMatch(site -> valued.get(site) && !origins.get(site));
        if (sentAway || !valued.intersects(origins)) {
            return rule;
        }
        return rule.withHomes(homes(rule, origins), sites.anywhere());
    }

    /** A sink with another address at each of its records' sites, and no place at the hub, has none for all records. */
    private Rule writingAtHome(Rule sink, BitSet origins) {
        boolean atEach = sink.copies() == 0 && origins.stream().allMatch(sink.allowed()::get);
        boolean atHub = sink.allowed().get(sites.hub()) && !origins.get(sites.hub());
        Rule.Homes homes = homes(sink, origins);
        return atEach && !atHub && !homes.agree() ? sink.withHomes(homes, sink.allowed()) : sink;
    }

    private Rule.Homes homes(Rule rule, BitSet origins) {
        Setting body = rule.step().verb().value();
        long different = origins.stream()
                .mapToObj(site -> variables.valuesAt(site, body))
                .distinct()
                .count();
        return new Rule.Homes(origins.nextSetBit(0), different == 1);
    }

    private void refuseOneSitesValueForAll(Rule sink, BitSet origins) {
        BitSet valued = sink.variableSites();
        if (!sink.stated() && !valued.get(sites.hub()) && valued.intersects(origins)) {
            origins.stream().filter(site -> !valued.get(site)).findFirst().ifPresent(site -> {
                throw sink.mistake("has a variable of some of its records' sites, but not of \"" + sites.name(site)
                        + "\". Give that site a value too, or say with \"at\" where all records are written.");
            });
        }
    }

    Rule of(CheckedFlow.Step step) {
        return requireNonNull(rules.get(step.name()));
    }

    /** The sites at which a source is read, in the order of its {@code at}. */
    List<Integer> origins(Rule source) {
        List<Integer> origins = at(source.step());
        if (origins.isEmpty()) {
            boolean free = !source.stated() && source.allowed().get(sites.hub());
            origins = free
                    ? List.of(sites.hub())
                    : source.allowed().stream().boxed().toList();
            if (origins.size() > 1) {
                throw source.mistake("must say where it is read. Add \"at: ["
                        + origins.stream().map(sites::name).collect(Collectors.joining(", "))
                        + "]\", or one of these.");
            }
        }
        if (source.copies() > 0 && source.copies() != origins.size()) {
            throw source.mistake("is read once at each of its sites, so it cannot have \"copies: " + source.copies()
                    + "\". Give the copies to a later step, outside this part.");
        }
        return origins;
    }

    private List<Rule> read(String group, List<CheckedFlow.Step> steps) {
        BitSet common = sites.anywhere();
        boolean stated = false;
        for (CheckedFlow.Step step : steps) {
            List<Integer> at = at(step);
            if (!at.isEmpty() && !(step.node() instanceof Node.Read)) {
                stated = true;
                common.and(set(at));
                if (common.isEmpty()) {
                    throw step.key()
                            .mistake("step " + step.key() + " has no site in common with the other steps of " + group
                                    + ".");
                }
            }
        }
        int copies = copies(group, steps);
        boolean withSource = steps.stream().anyMatch(step -> step.node() instanceof Node.Read);
        boolean withSink = steps.stream().anyMatch(step -> step.node() instanceof Node.Write);
        List<Rule> found = new ArrayList<>();
        for (CheckedFlow.Step step : steps) {
            BitSet own = variables.sitesFor(step.verb().value());
            BitSet allowed = stated || own.isEmpty() ? common : own;
            found.add(new Rule(
                    step, group, step.part(), allowed, stated, copies, withSource, withSink, own, Optional.empty()));
        }
        return found;
    }

    private static int copies(String group, List<CheckedFlow.Step> steps) {
        int copies = 0;
        for (CheckedFlow.Step step : steps) {
            Siting siting = Siting.of(step.written());
            int own = siting.copies().orElse(copies);
            if (copies > 0 && own != copies) {
                throw new FlowException(
                        siting.copiesPlace(),
                        "another step gives " + group + " " + copies + " copies. State the number once.");
            }
            copies = own;
        }
        return copies;
    }

    private List<Integer> at(CheckedFlow.Step step) {
        List<String> names = sites.names();
        return Siting.of(step.written()).at().stream()
                .map(name -> Sites.position(name, names))
                .toList();
    }

    static BitSet set(List<Integer> sites) {
        BitSet set = new BitSet();
        sites.forEach(set::set);
        return set;
    }
}
