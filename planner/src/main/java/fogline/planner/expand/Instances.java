package fogline.planner.expand;

import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.api.step.Purity;
import fogline.engine.flow.Node;
import fogline.engine.step.lookup.Lookup;
import fogline.planner.split.CheckedFlow;
import fogline.planner.text.FreeName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Makes instances, and gives each a name of its own, its tie and its sites. */
final class Instances {
    private final List<Instance> all = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Map<String, Map<String, Integer>> dealt = new HashMap<>();
    private final BitSet anywhere;

    Instances(CheckedFlow flow, BitSet anywhere) {
        this.anywhere = anywhere;
        for (CheckedFlow.Step step : flow.steps()) {
            names.add(step.name());
            step.feeds().forEach(feed -> names.add(feed.stream()));
        }
    }

    List<Instance> all() {
        return all;
    }

    /**
     * One instance of a step for each lane.
     *
     * @param stem their name, which is followed by the lane's if there are several
     */
    List<Spread.Strand> add(Rule rule, String stem, Named<Setting> verb, Map<Lane, List<String>> lanes) {
        List<Spread.Strand> strands = new ArrayList<>();
        lanes.forEach((lane, from) -> {
            String name = lanes.size() == 1 && stem.equals(rule.step().name()) ? stem : unused(stem + "." + lane.tag());
            Instance.Tie tie = tie(rule, lane);
            Optional<String> process = rule.isCrowded()
                    ? Optional.of(rule.part().orElse(rule.step().name()) + "-" + tie.tag())
                    : rule.part();
            Instance instance = new Instance(
                    name,
                    rule.step(),
                    lanes.size() == 1 ? verb : keepingFieldNames(rule.step(), verb),
                    from,
                    role(rule),
                    tie,
                    allowed(rule, lane, lanes.size()),
                    process,
                    valuesOf(rule, lane));
            all.add(instance);
            strands.add(new Spread.Strand(lane, instance, name));
        });
        return strands;
    }

    /** Divides a strand by key, where its sender runs. */
    Instance distributor(Rule reader, Spread.Strand strand, List<String> by) {
        ImpliedSettings write = new ImpliedSettings(reader.step());
        Named<Setting> verb = write.entry(
                "distribute",
                write.map(
                        write.entry("by", write.list(by)),
                        write.entry("over", write.text(String.valueOf(reader.copies())))));
        Instance sender = strand.sender();
        String name = unused(strand.stream() + ".to-" + reader.step().name());
        return plumbing(new Instance(
                name,
                reader.step(),
                verb,
                List.of(strand.stream()),
                Instance.Role.PLUMBING,
                sender.tie(),
                anywhere,
                sender.process(),
                OptionalInt.empty()));
    }

    /** Joins all strands under the name that the user's flow has for their stream. */
    Instance merger(Rule reader, String stream, Spread spread, boolean byTime) {
        ImpliedSettings write = new ImpliedSettings(reader.step());
        Named<Setting> verb =
                write.entry("merge", byTime ? write.map(write.entry("align", write.text("true"))) : write.map());
        Instance.Tie tie = new Instance.Tie("merge of " + stream, "");
        return plumbing(new Instance(
                stream,
                reader.step(),
                verb,
                spread.streams(),
                Instance.Role.PLUMBING,
                tie,
                anywhere,
                Optional.empty(),
                OptionalInt.empty()));
    }

    /** Lanes are dealt to copies in turn. */
    Instance.Tie tie(Rule rule, Lane lane) {
        if (!rule.isDealt()) {
            return new Instance.Tie(rule.group(), lane.tag());
        }
        Map<String, Integer> copies = dealt.computeIfAbsent(rule.group(), group -> new HashMap<>());
        int next = lane.origin() < 0 && !lane.tag().isEmpty() ? Integer.parseInt(lane.tag()) - 1 : copies.size();
        copies.putIfAbsent(lane.tag(), next % rule.copies() + 1);
        return new Instance.Tie(rule.group(), String.valueOf(copies.get(lane.tag())));
    }

    /** A lookup names a field after its step where the name is taken, and an instance has another name. */
    private static Named<Setting> keepingFieldNames(CheckedFlow.Step step, Named<Setting> verb) {
        String option = Lookup.PREFIX.name();
        if (!verb.name().equals("lookup")
                || !(verb.value() instanceof Setting.Mapping written)
                || written.find(option).isPresent()) {
            return verb;
        }
        ImpliedSettings write = new ImpliedSettings(step);
        List<Named<Setting>> options = new ArrayList<>(written.entries());
        options.add(write.entry(option, write.text(step.name() + "_")));
        return new Named<>(verb.key(), new Setting.Mapping(options, written.place()));
    }

    private static OptionalInt valuesOf(Rule rule, Lane lane) {
        if (lane.origin() < 0 && rule.homes().filter(homes -> !homes.agree()).isPresent()) {
            String remedy = rule.step().node() instanceof Node.Write
                    ? "To write each site's records there, add a field with \"from: $site\" to the \"by\" of the steps before it."
                            + " Or name one site for all with \"at\"."
                    : "Use them in an earlier step, such as a set, or give them one value.";
            throw rule.mistake(
                    "gets the records of several sites together, and those give its variables different values. "
                            + remedy);
        }
        return rule.homes().stream()
                .mapToInt(homes -> lane.origin() < 0 ? homes.first() : lane.origin())
                .findFirst();
    }

    private static Instance.Role role(Rule rule) {
        boolean sink = rule.step().node() instanceof Node.Write;
        if (rule.step().node() instanceof Node.Read
                || !rule.variableSites().isEmpty()
                || (sink && (rule.stated() || rule.withSource() || rule.copies() > 1))) {
            return Instance.Role.ANCHORED;
        }
        return sink ? Instance.Role.OUTLET : Instance.Role.STEP;
    }

    /** A lane's own site is the one whose variables are meant. */
    private static BitSet allowed(Rule rule, Lane lane, int lanes) {
        int origin = lane.origin();
        Node node = rule.step().node();
        boolean local = node instanceof Node.Write && (lanes > 1 || rule.stated()) && rule.copies() == 0;
        boolean home = origin >= 0
                && rule.allowed().get(origin)
                && (local || (rule.variableSites().get(origin) && (rule.copies() == 0 || rule.copies() == lanes)));
        if (origin < 0
                && !rule.stated()
                && rule.homes().isPresent()
                && node instanceof Node.Step step
                && step.purity() == Purity.OUTSIDE) {
            // Its values may name what only those sites have.
            return rule.variableSites();
        }
        return node instanceof Node.Read || home ? Rules.set(List.of(origin)) : rule.allowed();
    }

    private Instance plumbing(Instance instance) {
        all.add(instance);
        return instance;
    }

    String unused(String wanted) {
        return FreeName.of(wanted, "-", names::add);
    }
}
