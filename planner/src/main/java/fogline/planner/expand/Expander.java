package fogline.planner.expand;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.engine.flow.Node;
import fogline.engine.share.LaneKey;
import fogline.engine.step.window.TwoStages;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides which instances each step has. A step keeps the lanes of its input where that cannot change its results.
 * Otherwise its records are gathered, or divided among its copies by key.
 */
final class Expander {
    private final CheckedFlow flow;
    private final Sites sites;
    private final Rules rules;
    private final Traits traits;
    private final Set<String> gathered;
    private final OrderGuard order;
    private final Instances instances;
    private final Map<String, Spread> outputs = new HashMap<>();
    private final Map<String, Spread> merged = new HashMap<>();

    private Expander(CheckedFlow flow, Sites sites, Rules rules, Traits traits, Set<String> gathered) {
        this.flow = flow;
        this.sites = sites;
        this.rules = rules;
        this.traits = traits;
        this.gathered = gathered;
        order = new OrderGuard(traits, gathered);
        instances = new Instances(flow, sites.anywhere());
    }

    /** Each instance comes after those that feed it. */
    static List<Instance> expand(CheckedFlow flow, Sites sites, Rules rules) {
        Traits traits = new Traits(flow);
        Set<String> gathered = new HashSet<>();
        while (true) {
            try {
                Expander expander = new Expander(flow, sites, rules, traits, gathered);
                traits.ordered().forEach(step -> expander.outputs.put(step.name(), expander.expand(rules.of(step))));
                return expander.instances.all();
            } catch (OrderGuard.MustGather e) {
                gathered.add(e.step);
            }
        }
    }

    private Spread expand(Rule rule) {
        CheckedFlow.Step step = rule.step();
        if (step.node() instanceof Node.Read) {
            Map<Lane, List<String>> lanes = new LinkedHashMap<>();
            rules.origins(rule).forEach(site -> lanes.put(Lane.ofSite(sites.name(site), site), List.of()));
            return add(rule, step.verb(), lanes, new Spread(List.of(), Traits.siteKey(step), List.of()));
        }
        Spread input = Spread.together(step.feeds().stream().map(this::of).toList());
        if (step.needs().tellsInputsApart()) {
            return whole(
                    rule,
                    step.verb(),
                    Spread.together(step.feeds().stream()
                            .map(feed -> merged(rule, feed, true))
                            .toList()));
        } else if (keepsLanes(rule, input)) {
            return inLanes(rule, input);
        } else if (input.strands().size() > 1 && hasTwoStages(rule, input)) {
            TwoStages stages = TwoStages.of(
                    step.verb().value(), step.node().inputs().get(0).input());
            Named<Setting> first = new Named<>(step.verb().key(), stages.partial());
            Spread panes = new Spread(
                    instances.add(rule.ofFirstStage(), step.name(), first, input.lanes()),
                    input.key(),
                    input.shuffles());
            Rule second = rule.withSource() ? rule.ofSecondStage(sites.anywhere()) : rule;
            return regroup(second, new Named<>(step.verb().key(), stages.last()), panes);
        }
        return regroup(
                rule,
                step.verb(),
                Spread.together(step.feeds().stream()
                        .map(feed -> merged(rule, feed, false))
                        .toList()));
    }

    private boolean keepsLanes(Rule rule, Spread input) {
        CheckedFlow.Step step = rule.step();
        int lanes = input.lanes().size();
        if (!input.isOneFamily() || lanes < rule.copies()) {
            return false;
        } else if (lanes == 1) {
            return true;
        } else if (gathered.contains(step.name()) || !mergesAlike(step, input)) {
            return false;
        } else if (step.node() instanceof Node.Write sink) {
            return rule.copies() > 1 || (rule.copies() == 0 && writesAtHome(rule, sink, input));
        }
        boolean bySite = input.strands().get(0).lane().origin() >= 0;
        return !(bySite && traits.needsTimeOfAllSites(step))
                && step.needs().key().map(input.key()::isWithin).orElse(true);
    }

    /** A lane that lacks one of the inputs must not lack fields for that. */
    private static boolean mergesAlike(CheckedFlow.Step step, Spread input) {
        return input.lanes().values().stream()
                        .allMatch(streams -> streams.size() == step.feeds().size())
                || step.feeds().stream()
                                .map(feed -> List.of(
                                        feed.link().input().schema(),
                                        feed.link().input().isLive()))
                                .distinct()
                                .count()
                        == 1;
    }

    private static boolean writesAtHome(Rule rule, Node.Write sink, Spread input) {

        boolean oneFile = !sink.sink().files().isEmpty() && rule.variableSites().isEmpty();
        if (oneFile && rule.withSource()) {
            throw rule.mistake(
                    "would write one file from several sites. Name it with a variable that each site sets, or move the step out of "
                            + rule.group() + ".");
        }
        return rule.isSited()
                && !oneFile
                && input.lanes().keySet().stream()
                        .allMatch(lane -> lane.origin() >= 0 && rule.allowed().get(lane.origin()));
    }

    private boolean hasTwoStages(Rule rule, Spread input) {
        CheckedFlow.Step step = rule.step();
        return step.verb().name().equals("window")
                && (step.part().isEmpty() || rule.withSource())
                && rule.allowed().cardinality() > 1
                && (rule.variableSites().isEmpty()
                        || rule.homes().filter(Rule.Homes::agree).isPresent())
                && (step.needs().isLive()
                        || input.lanes().size() == input.strands().size())
                && input.isOneFamily()
                && input.lanes().size() > 1
                && mergesAlike(step, input)
                && TwoStages.of(step.verb().value(), step.node().inputs().get(0).input())
                        .obstacle()
                        .isEmpty();
    }

    private Spread inLanes(Rule rule, Spread input) {
        CheckedFlow.Step step = rule.step();
        Map<Lane, List<String>> lanes = input.lanes();
        if (step.node() instanceof Node.Write && rule.copies() > 1) {
            lanes = new LinkedHashMap<>();
            for (Spread.Strand strand : input.strands()) {
                Lane copy = Lane.ofCopy(
                        step.name(),
                        Integer.parseInt(instances.tie(rule, strand.lane()).tag()));
                lanes.computeIfAbsent(copy, key -> new ArrayList<>()).add(strand.stream());
            }
        }
        boolean reorders = lanes.size() > 1 && !step.needs().isLive();
        Spread mixed = reorders && lanes.size() < input.strands().size()
                ? input.shuffled(new Spread.Shuffle(rule, input.key(), false, false))
                : input;
        order.checkLanes(rule, mixed);
        Spread output = add(rule, step.verb(), lanes, mixed.after(step));
        return reorders && step.needs().emitsByTime()
                ? output.shuffled(new Spread.Shuffle(
                        rule,
                        output.key(),
                        output.shuffles().isEmpty() && step.needs().isTimeWindow(),
                        false))
                : output;
    }

    private Spread regroup(Rule rule, Named<Setting> verb, Spread input) {
        if (rule.copies() < 2) {
            return whole(rule, verb, input);
        }
        CheckedFlow.Step step = rule.step();
        List<String> by = traits.keyForCopies(rule);
        order.checkGathering(rule, input);
        Map<Lane, List<String>> lanes = new LinkedHashMap<>();
        for (Spread.Strand strand : withFields(rule, by, input)) {
            String name = instances.distributor(rule, strand, by).name();
            for (int copy = 1; copy <= rule.copies(); copy++) {
                lanes.computeIfAbsent(Lane.ofCopy(step.name(), copy), key -> new ArrayList<>())
                        .add(name + "." + copy);
            }
        }
        Spread divided = new Spread(List.of(), LaneKey.of(by), input.shuffles())
                .shuffled(new Spread.Shuffle(
                        rule, LaneKey.of(by), false, input.strands().size() == 1 && traits.mayBeLate(step)));
        return add(rule, verb, lanes, divided.after(step));
    }

    /** An input that lacks a field gets it, as NULL, from a merge with the others. */
    private List<Spread.Strand> withFields(Rule rule, List<String> fields, Spread input) {
        if (rule.step().feeds().stream()
                .allMatch(feed -> feed.link().input().schema().names().containsAll(fields))) {
            return input.strands();
        }
        Instance merge = instances.merger(rule, instances.unused(rule.step().name() + ".inputs"), input, false);
        return List.of(new Spread.Strand(Lane.WHOLE, merge, merge.name()));
    }

    private Spread whole(Rule rule, Named<Setting> verb, Spread input) {
        if (rule.copies() > 1) {
            throw rule.mistake("needs all records of its inputs in one place, so it cannot have copies.");
        }
        order.checkGathering(rule, input);
        return add(
                rule,
                verb,
                Map.of(Lane.WHOLE, input.streams()),
                new Spread(List.of(), LaneKey.of(List.of()), input.shuffles()).after(rule.step()));
    }

    /** A stream for a step that gathers it: as one strand under its own name if it must be, or is to be sorted. */
    private Spread merged(Rule reader, CheckedFlow.Feed feed, boolean named) {
        Spread spread = of(feed);
        boolean byTime =
                spread.shuffles().size() == 1 && spread.shuffles().get(0).byTime();
        if (spread.strands().size() == 1 || !(named || byTime)) {
            return spread;
        }
        return merged.computeIfAbsent(
                feed.stream(),
                stream -> new Spread(
                        List.of(new Spread.Strand(
                                Lane.WHOLE, instances.merger(reader, stream, spread, byTime), stream)),
                        LaneKey.of(List.of()),
                        byTime ? List.of() : spread.shuffles()));
    }

    private Spread of(CheckedFlow.Feed feed) {
        String sender = flow.steps().get(feed.step()).name();
        return requireNonNull(outputs.get(sender)).branch(feed.stream().substring(sender.length()));
    }

    private Spread add(Rule rule, Named<Setting> verb, Map<Lane, List<String>> lanes, Spread divided) {
        return new Spread(instances.add(rule, rule.step().name(), verb, lanes), divided.key(), divided.shuffles());
    }
}
