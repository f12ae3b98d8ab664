package fogline.planner.plan;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Scalar;
import fogline.engine.flow.Precedence;
import fogline.planner.expand.Instance;
import fogline.planner.sites.Sites;
import fogline.planner.split.CheckedFlow;
import fogline.planner.text.FreeName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts placed instances into micro-flows: as few at each site as the parts allow, and never in a cycle. */
final class Grouping {
    /** @param round counts how often its records have come back to a site that is earlier in the order */
    private record Slot(int site, Optional<String> label, int round) {}

    private final CheckedFlow flow;
    private final List<Instance> instances;
    private final int[] siteOf;
    private final List<Optional<String>> labels;

    private Grouping(CheckedFlow flow, List<Instance> instances, int[] siteOf, List<Optional<String>> labels) {
        this.flow = flow;
        this.instances = instances;
        this.siteOf = siteOf;
        this.labels = new ArrayList<>(labels);
    }

    /**
     * The name of each instance's micro-flow.
     *
     * @param labelled whether parts are to be honoured
     * @throws FlowException if a part would have to be cut in two
     */
    static List<String> of(CheckedFlow flow, List<Instance> instances, int[] siteOf, Sites sites, boolean labelled) {
        Grouping grouping = new Grouping(
                flow,
                instances,
                siteOf,
                instances.stream()
                        .map(each -> each.process().filter(label -> labelled))
                        .toList());
        List<Optional<String>> stated = List.copyOf(grouping.labels);
        grouping.adoptLabels();
        List<Slot> slots;
        try {
            slots = grouping.slots();
        } catch (FlowException cycleOfAdopted) {
            slots = new Grouping(flow, instances, siteOf, stated).slots();
        }
        Map<Slot, String> names = new HashMap<>();
        Set<String> taken = new HashSet<>(Set.of("plan"));
        return slots.stream()
                .map(slot -> names.computeIfAbsent(slot, key -> name(key, sites, taken)))
                .toList();
    }

    /** A step without a part joins that of its inputs at its site, or else that of its readers there. */
    private void adoptLabels() {
        List<List<Integer>> readers =
                instances.stream().<List<Integer>>map(each -> new ArrayList<>()).toList();
        for (int each = 0; each < siteOf.length; each++) {
            adopt(each, inputs(each));
            for (int input : inputs(each)) {
                readers.get(input).add(each);
            }
        }
        for (int each = siteOf.length - 1; each >= 0; each--) {
            adopt(each, readers.get(each));
        }
    }

    private void adopt(int instance, List<Integer> neighbours) {
        List<Optional<String>> near = neighbours.stream()
                .filter(other -> siteOf[other] == siteOf[instance])
                .map(labels::get)
                .distinct()
                .toList();
        if (labels.get(instance).isEmpty() && near.size() == 1) {
            labels.set(instance, near.get(0));
        }
    }

    /** Groups are put in an order, and an edge that runs against it starts a new round. A part is in one round. */
    private List<Slot> slots() {
        Map<Slot, Integer> firstOfPart = new HashMap<>();
        int[] head = new int[siteOf.length];
        Map<Integer, List<Integer>> feeders = new LinkedHashMap<>();
        for (int each = 0; each < head.length; each++) {
            int own = each;
            head[each] = labels.get(each).isEmpty() ? each : firstOfPart.computeIfAbsent(group(each), key -> own);
            feeders.computeIfAbsent(head[each], key -> new ArrayList<>())
                    .addAll(inputs(each).stream()
                            .map(input -> head[input])
                            .filter(input -> input != head[own])
                            .toList());
        }
        Comparator<Integer> order = orderOfGroups();
        int[] rounds = new int[head.length];
        Function<Integer, List<Integer>> inputs = each -> requireNonNull(feeders.get(each));
        for (int each :
                Precedence.order(feeders.keySet(), inputs, input -> input, (input, cycle) -> refuseCycle(input))) {
            for (int input : inputs.apply(each)) {
                rounds[each] = Math.max(rounds[each], rounds[input] + (order.compare(input, each) > 0 ? 1 : 0));
            }
        }
        return IntStream.range(0, head.length)
                .mapToObj(each -> new Slot(siteOf[each], labels.get(each), rounds[head[each]]))
                .toList();
    }

    /** Each after those that feed it, as far as there is no cycle. */
    private Comparator<Integer> orderOfGroups() {
        Map<Slot, List<Slot>> feeders = new LinkedHashMap<>();
        for (int each = siteOf.length - 1; each >= 0; each--) {
            feeders.computeIfAbsent(group(each), key -> new ArrayList<>())
                    .addAll(inputs(each).stream().map(this::group).toList());
        }
        Map<Slot, Integer> rank = new HashMap<>();
        Precedence.order(
                        feeders.keySet(),
                        group -> requireNonNull(feeders.get(group)),
                        group -> group,
                        (edge, cycle) -> {})
                .forEach(group -> rank.put(group, rank.size()));
        return Comparator.comparing(each -> requireNonNull(rank.get(group(each))));
    }

    private void refuseCycle(int instance) {
        Scalar step = instances.get(instance).step().key();
        throw step.mistake(
                "records would leave "
                        + labels.get(instance)
                                .map(label -> "the part \"" + label + "\"")
                                .orElse("a part for step " + step)
                        + " and come back to it, and they may only flow one way between parts. Give the steps on that way one part, or the later ones another.");
    }

    private Slot group(int instance) {
        return new Slot(siteOf[instance], labels.get(instance), 0);
    }

    private List<Integer> inputs(int instance) {
        return flow.steps().get(instance).feeds().stream()
                .map(CheckedFlow.Feed::step)
                .toList();
    }

    private static String name(Slot slot, Sites sites, Set<String> taken) {
        String site = sites.name(slot.site());
        String wanted = slot.label()
                .filter(label -> !label.equals(site))
                .map(label -> site + "-" + label.replaceAll("[/\\\\\\p{Cc}]", "-"))
                .orElse(site);
        return FreeName.of(wanted, "-", name -> taken.add(Names.fold(name)));
    }
}
