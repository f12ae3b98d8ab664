package fogline.planner.traffic;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Quantities;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.endpoint.Timing;
import fogline.engine.flow.Node;
import fogline.planner.sites.Resources;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Costs;
import fogline.planner.split.Link;
import fogline.planner.split.Load;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Scales the costs of a short run to the rates at which the sources give records. */
public final class Forecast {
    /** What one micro-flow takes before its first step: a Java process with Kafka's clients. */
    public static final Resources PROCESS = new Resources(0.02, 128 << 20, 0);

    private static final double NANOS_PER_BATCH = 5_000;
    private static final double QUEUE_BYTES = 1 << 20;
    private static final double BYTES_PER_OPEN_WINDOW = 200;
    private static final int TIME_BYTES = 9;

    private final Costs costs;
    private final Map<String, List<Pace>> paces = new HashMap<>();
    private final Map<String, Resources> needs = new HashMap<>();

    /** The seconds of the sample behind each step, up to a window. */
    private final Map<String, Double> spans = new HashMap<>();

    /** With the records a second of each source. */
    public Forecast(CheckedFlow flow, Costs costs, Map<String, Double> rates) {
        this.costs = costs;
        Map<String, Setting> windows = new HashMap<>();
        flow.steps().stream()
                .filter(step -> step.verb().name().equals("window"))
                .forEach(step -> windows.put(step.name(), step.verb().value()));
        for (Node node : flow.flow().nodes()) {
            if (node instanceof Node.Read source) {
                Timing timing = source.reading().timing();
                Pace pace = Pace.ofSource(
                        requireNonNull(rates.get(node.name())),
                        source.reading().source().isLive(),
                        timing != null && timing.field().isEmpty());
                spans.put(node.name(), costs.load(node.name()).timeline(0).seconds());
                add(node, pace, costs.load(node.name()).total(), List.of(pace), 0);
            } else {
                addStep(
                        node,
                        Optional.ofNullable(windows.get(node.name()))
                                .map(Shapes::mapping)
                                .filter(options -> options.find("size").isPresent()));
            }
        }
    }

    /** Of a step, with the merge before it if it lists several inputs. */
    public Resources need(CheckedFlow.Step step) {
        Resources own = requireNonNull(needs.get(step.name()));
        boolean merges = step.feeds().size() > step.node().inputs().size();
        return merges
                ? own.plus(requireNonNull(needs.get(step.node().inputs().get(0).from())))
                : own;
    }

    /** Of a link, given its stream as one of its readers has it. */
    public KafkaWire wire(Link link, Node.Link stream, boolean atOnce) {
        List<Double> sizes = costs.load(stream.from()).fieldBytes();
        List<String> names = stream.input().schema().names();
        double bytes = link.fields().stream()
                .mapToDouble(field -> sizes.get(names.indexOf(field)))
                .sum();
        return new KafkaWire(
                pace(stream),
                bytes + (link.schema().time() == null ? 0 : TIME_BYTES),
                link.stream().length(),
                link.live(),
                atOnce);
    }

    private void addStep(Node node, Optional<Setting.Mapping> window) {
        Load load = costs.load(node.name());
        Pace in = node.inputs().stream().map(this::pace).reduce(Pace.NONE, Pace::plus);
        double taken = node.inputs().stream()
                .mapToDouble(link -> costs.load(link.from()).records().get(link.branch()))
                .sum();
        if (window.isPresent()) {
            addWindow(node, window.get(), in, taken);
            return;
        }
        double span = node.inputs().stream()
                .mapToDouble(link -> spans.getOrDefault(link.from(), 0.0))
                .max()
                .orElse(0);
        spans.put(node.name(), span);
        List<Pace> out = IntStream.range(0, load.records().size())
                .mapToObj(branch -> in.times(taken == 0 ? 0 : load.records().get(branch) / taken)
                        .as(load.timeline(branch), span))
                .toList();
        add(node, in, taken, out, 0);
    }

    /** What leaves a window follows its keys and its clock, and not the rate of its input. */
    private void addWindow(Node node, Setting.Mapping options, Pace in, double taken) {
        Load load = costs.load(node.name());
        double size = seconds(options, "size").orElseThrow();
        double every = seconds(options, "every").orElse(size);
        Optional<String> stage = options.find("stage").map(Shapes.TEXT::read);
        long closings = load.timeline(0).moments();
        double records = closings > 0
                ? Math.min(
                        load.total() / closings / every,
                        in.records() * (stage.equals(Optional.of("partial")) ? 1 : size / every))
                : in.records() * (taken == 0 ? 0 : load.total() / taken);
        Pace out = new Pace(
                records,
                Math.min(records, 1 / every),
                stage.isPresent() ? Math.min(in.moves(), 1 / every) : in.moves());
        add(node, in, taken, List.of(out), records * Math.max(size, every) * BYTES_PER_OPEN_WINDOW);
    }

    /** @param taken the records that the step was given in the short run */
    private void add(Node node, Pace in, double taken, List<Pace> out, double stateBytes) {
        double nanos = (taken == 0 ? 0 : costs.load(node.name()).nanos() / taken * in.records())
                + in.batches() * NANOS_PER_BATCH;
        paces.put(node.name(), out);
        needs.put(node.name(), new Resources(nanos / 1e9, QUEUE_BYTES + stateBytes, 0));
    }

    private Pace pace(Node.Link stream) {
        return requireNonNull(paces.get(stream.from())).get(stream.branch());
    }

    private static Optional<Double> seconds(Setting.Mapping options, String name) {
        return options.find(name).map(Quantities.DURATION::read).map(nanos -> nanos / 1e9);
    }
}
