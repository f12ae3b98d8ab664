package fogline.planner.split;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.step.Plan;
import fogline.engine.flow.Node;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The work of each step of a flow and the bytes of each stream: as measured, or else estimated from the steps before. */
public final class Costs {
    /** How many records each source is taken to give where none is measured. */
    public static final int RECORDS = 1000;
    /** What a record takes on a link beside its fields. */
    private static final int RECORD_BYTES = 8;

    /** Merges of a stream with itself would double an estimate without bound. */
    private static final double MOST_RECORDS = 1e8;

    private static final int NANOS_PER_FIELD = 20;
    private static final Guess USUAL = new Guess(100, 1);
    private static final Guess WITH_WORKERS = new Guess(100_000, 1);
    /** A model that needs workers parses its text. */
    private static final Guess SLOW_MODEL = new Guess(100_000_000, 1);

    private static final Map<String, Guess> GUESSES = Map.ofEntries(
            Map.entry("filter", new Guess(50, 0.5)),
            Map.entry("unnest", new Guess(100, 4)),
            Map.entry("window", new Guess(200, 0.05)),
            Map.entry("changes", new Guess(150, 0.1)),
            Map.entry("alarm", new Guess(150, 0.01)),
            Map.entry("correlate", new Guess(150, 0.5)),
            Map.entry("dedupe", new Guess(150, 0.5)),
            Map.entry("silence", new Guess(150, 0.01)),
            Map.entry("join", new Guess(300, 0.5)),
            Map.entry("motion", new Guess(2_000_000, 1)),
            Map.entry("sentiment", new Guess(2_000, 1)),
            Map.entry("classify", new Guess(2_000, 1)),
            Map.entry("java", new Guess(2_000, 1)),
            Map.entry("scheme", new Guess(50, 1)),
            Map.entry("query", new Guess(100_000, 1)),
            Map.entry("exec", new Guess(2_000_000, 1)));

    /** What a verb does for each record that comes in: how long it takes, and how many records leave. */
    private record Guess(double nanos, double share) {}

    private final Map<String, Load> loads = new HashMap<>();
    private final FieldNeeds needs;
    private final double sourceRecords;

    private Costs(CheckedFlow flow, Map<String, Load> measured) {
        needs = new FieldNeeds(flow);
        sourceRecords = flow.flow().nodes(Node.Read.class).stream()
                .map(source -> measured.get(source.name()))
                .filter(Objects::nonNull)
                .mapToDouble(load -> load.records().get(0))
                .average()
                .orElse(RECORDS);
        Map<String, String> verbs = new HashMap<>();
        flow.steps().forEach(step -> verbs.put(step.name(), step.verb().name()));
        for (Node node : flow.flow().nodes()) {
            Load known = measured.get(node.name());
            loads.put(node.name(), known != null ? known : estimate(node, verbs.getOrDefault(node.name(), "merge")));
        }
    }

    public static Costs estimated(CheckedFlow flow) {
        return new Costs(flow, Map.of());
    }

    /** With the loads of some steps, by name. */
    public static Costs measured(CheckedFlow flow, Map<String, Load> measured) {
        return new Costs(flow, measured);
    }

    /** A guess for a source whose records have this many bytes. Its widest fields share what the others leave. */
    public static Load ofSource(Node source, long recordBytes) {
        List<Type> types = source.schema().fields().stream().map(Field::type).toList();
        double widest = types.stream().mapToDouble(FieldSizes::usual).max().orElse(0);
        double rest = types.stream()
                .mapToDouble(FieldSizes::usual)
                .filter(size -> size < widest)
                .sum();
        long sharing =
                types.stream().filter(type -> FieldSizes.usual(type) == widest).count();
        List<Double> sizes = types.stream()
                .map(type -> FieldSizes.usual(type) == widest && FieldSizes.varies(type)
                        ? Math.max(1, (recordBytes - rest) / sharing)
                        : FieldSizes.usual(type))
                .toList();
        return new Load(RECORDS * (USUAL.nanos() + NANOS_PER_FIELD * types.size()), List.of((double) RECORDS), sizes);
    }

    double work(CheckedFlow.Step step) {
        return load(step.name()).nanos();
    }

    FieldNeeds needs() {
        return needs;
    }

    /** What a link would carry of a stream. */
    long bytes(Node.Link stream, Need need) {
        Load load = load(stream.from());
        List<Field> fields = stream.input().schema().fields();
        double each = RECORD_BYTES;
        for (int field = 0; field < fields.size(); field++) {
            each += need.sends(fields.get(field)) ? load.fieldBytes().get(field) : 0;
        }
        return (long) Math.ceil(each * records(stream));
    }

    private Load estimate(Node node, String verb) {
        boolean hasWorkers = node instanceof Node.Step slow && slow.plan() instanceof Plan.Pooled;
        Guess guess = hasWorkers && verb.equals("sentiment")
                ? SLOW_MODEL
                : GUESSES.getOrDefault(verb, hasWorkers ? WITH_WORKERS : USUAL);
        double in = node instanceof Node.Read
                ? sourceRecords
                : node.inputs().stream().mapToDouble(this::records).sum();
        double out = verb.equals("gather") ? in / node.inputs().size() : Math.min(in * guess.share(), MOST_RECORDS);
        double coding =
                node instanceof Node.Step ? 0 : NANOS_PER_FIELD * node.schema().size();
        int branches = node instanceof Node.Step step
                ? Math.max(1, step.plan().branches().size())
                : 1;

        Map<Field, Double> passed = new HashMap<>();
        for (Node.Link link : node.inputs()) {
            List<Double> sizes = load(link.from()).fieldBytes();
            for (int field = 0; field < sizes.size(); field++) {
                passed.putIfAbsent(link.input().schema().field(field), sizes.get(field));
            }
        }
        return new Load(
                in * (guess.nanos() + coding),
                Collections.nCopies(branches, out / branches),
                node.schema().fields().stream()
                        .map(field -> passed.getOrDefault(field, FieldSizes.usual(field.type())))
                        .toList());
    }

    private double records(Node.Link stream) {
        return load(stream.from()).records().get(stream.branch());
    }

    public Load load(String step) {
        return requireNonNull(loads.get(step));
    }
}
