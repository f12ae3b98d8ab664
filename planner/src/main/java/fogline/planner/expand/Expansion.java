package fogline.planner.expand;

import fogline.api.option.FlowException;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.flow.Node;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A flow's instances, in units that are each placed as one. */
public final class Expansion {
    /**
     * Units that must lie at exactly so many sites between them.
     *
     * @param name for the user
     */
    public record Copies(String name, List<Integer> units, int sites) {}

    private final CheckedFlow flow;
    private final Sites sites;
    private final SiteVariables variables;
    private final List<Instance> instances;
    private final int[] unitOf;
    private final List<BitSet> allowed = new ArrayList<>();
    private final List<Copies> copies = new ArrayList<>();

    /** Expands a flow. It is a mistake if {@code at}, {@code part} and {@code copies} cannot all be honoured. */
    public Expansion(CheckedFlow flow, Sites sites, SiteVariables variables) {
        this.flow = flow;
        this.sites = sites;
        this.variables = variables;
        Rules rules = new Rules(flow, sites, variables);
        instances = Expander.expand(flow, sites, rules);
        unitOf = new int[instances.size()];
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int each = 0; each < instances.size(); each++) {
            groups.computeIfAbsent(instances.get(each).tie().group(), key -> new ArrayList<>())
                    .add(each);
        }
        groups.forEach((group, members) -> {
            Rule rule = rules.of(instances.get(members.get(0)).step());
            addUnits(group, members, group.equals(rule.group()) ? rule.copies() : 0);
        });
        LocalSinks sinks = new LocalSinks(sites, variables);
        for (int each = 0; each < instances.size(); each++) {
            if (instances.get(each).role() == Instance.Role.ANCHORED) {
                sinks.refuseChoice(rules.of(instances.get(each).step()), allowed.get(unitOf[each]));
            }
        }
    }

    /** Each after those that feed it. */
    public List<Instance> instances() {
        return instances;
    }

    public int unitOf(int instance) {
        return unitOf[instance];
    }

    /** Where each unit may run. */
    public List<BitSet> allowed() {
        return allowed;
    }

    public List<Copies> copies() {
        return copies;
    }

    /** The expanded flow, with each instance at its site. Its steps are in the order of the instances. */
    public CheckedFlow at(int[] siteOfInstance) {
        List<Named<Setting>> steps = IntStream.range(0, instances.size())
                .mapToObj(each -> written(instances.get(each), siteOfInstance[each]))
                .toList();
        Setting.Mapping root = flow.flow().written();
        List<Named<Setting>> entries = new ArrayList<>();
        for (Named<Setting> entry : root.entries()) {
            if (entry.name().equals("steps")) {
                entries.add(new Named<>(
                        entry.key(), new Setting.Mapping(steps, entry.value().place())));
            } else if (!entry.name().equals("tests")) {
                entries.add(variables.anywhere(entry));
            }
        }
        CheckedFlow expanded = flow.rewritten(new Setting.Mapping(entries, root.place()));
        for (int each = 0; each < instances.size(); each++) {
            refuseFieldNamedAfter(
                    instances.get(each), expanded.steps().get(each).node());
        }
        return expanded;
    }

    private static void refuseFieldNamedAfter(Instance instance, Node node) {
        CheckedFlow.Step step = instance.step();
        boolean isRenamed =
                instance.role() != Instance.Role.PLUMBING && !instance.name().equals(step.name());
        for (String field : node.schema().names()) {
            if (isRenamed
                    && field.contains(instance.name())
                    && step.node().schema().indexOf(field) < 0) {
                throw step.key()
                        .mistake("step " + step.key() + " names a field after itself, which in a plan would become \""
                                + field + "\". Give the field a name that does not depend on the step's.");
            }
        }
    }

    private Named<Setting> written(Instance instance, int site) {
        CheckedFlow.Step step = instance.step();
        ImpliedSettings write = new ImpliedSettings(step);
        List<Named<Setting>> keys = new ArrayList<>();
        List<String> from = instance.from();
        keys.add(
                from.isEmpty()
                        ? write.entry("at", write.text(sites.name(site)))
                        : write.entry("from", from.size() == 1 ? write.text(from.get(0)) : write.list(from)));
        keys.add(variables.at(instance.valuesOf().orElse(site), instance.verb()));
        boolean own = instance.role() != Instance.Role.PLUMBING;
        step.written().entries().stream()
                .filter(entry -> own && Set.of("workers", "priority").contains(entry.name()))
                .forEach(entry -> keys.add(variables.at(site, entry)));
        Scalar name = (own ? step.key() : write.text("")).withText(instance.name());
        return new Named<>(
                new Scalar(name.text(), name.text(), step.key().plain(), name.folder(), name.place()),
                new Setting.Mapping(keys, step.written().place()));
    }

    /** A part with a step that needs all records has one copy. */
    private void addUnits(String group, List<Integer> members, int count) {
        boolean single = members.stream()
                .anyMatch(each -> instances.get(each).tie().tag().isEmpty());
        Map<String, List<Integer>> units = new LinkedHashMap<>();
        members.forEach(each -> units.computeIfAbsent(
                        single ? "" : instances.get(each).tie().tag(), key -> new ArrayList<>())
                .add(each));
        int first = allowed.size();
        BitSet reach = new BitSet();
        for (List<Integer> unit : units.values()) {
            unit.forEach(each -> unitOf[each] = allowed.size());
            BitSet common = common(group, unit.stream().map(instances::get).toList(), units.size() == 1);
            reach.or(common);
            allowed.add(common);
        }
        if (count > 1) {
            copies.add(new Copies(
                    group,
                    IntStream.range(first, allowed.size()).boxed().toList(),
                    Math.min(count, reach.cardinality())));
        }
    }

    private BitSet common(String group, List<Instance> unit, boolean alone) {
        BitSet common = (BitSet) unit.get(0).allowed().clone();
        for (Instance instance : unit) {
            common.and(instance.allowed());
            if (common.isEmpty()) {
                throw conflict(group, unit, instance);
            }
        }
        boolean writes = unit.stream()
                .anyMatch(each ->
                        each.role() != Instance.Role.PLUMBING && each.step().node() instanceof Node.Write);
        boolean free = unit.stream()
                .allMatch(each -> each.role() == Instance.Role.PLUMBING
                        || each.step().written().find("at").isEmpty());
        return writes && free && alone && common.get(sites.hub()) ? Rules.set(List.of(sites.hub())) : common;
    }

    private static FlowException conflict(String group, List<Instance> unit, Instance last) {
        Optional<Scalar> gathering = unit.stream()
                .filter(each -> each.tie().tag().isEmpty() && each.role() != Instance.Role.PLUMBING)
                .map(each -> each.step().key())
                .findFirst();
        return gathering
                .map(key -> key.mistake("step " + key + " needs the records of all sites in one place, and " + group
                        + " runs at several. Move the step to another part, or group it by a field that reads $site."))
                .orElseGet(() -> last.step()
                        .key()
                        .mistake("step " + last.step().key() + " has no site in common with the rest of " + group
                                + "."));
    }
}
