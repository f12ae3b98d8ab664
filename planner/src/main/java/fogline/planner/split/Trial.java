package fogline.planner.split;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.step.Junction;
import fogline.api.step.Operator;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.Watermarks;
import fogline.engine.flow.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Measures a flow's steps on samples. They run one after another on one thread, so that each is timed alone. No sink
 * runs, nor a slow step or one that reaches a server, nor any step behind one.
 */
public final class Trial {
    /** In place of a sample's path, for a {@code simulate:} source that is to be run itself. */
    public static final Path SIMULATED = Path.of("simulate:");

    /** More sources than this have smaller samples, down to a tenth. */
    private static final double FULL_SAMPLES = 4;

    /** The first rounds mostly time the loading and compiling of code, so the quickest counts. */
    private static final int MOST_ROUNDS = 20;

    private static final int FEWEST_ROUNDS = 3;
    private static final long ENOUGH_NANOS = 1_000_000_000;

    private final CheckedFlow flow;
    private final Map<String, SampleFile> samples = new HashMap<>();

    private final Map<String, Double> quickest = new HashMap<>();
    private final Map<String, TrialOutput> outputs = new HashMap<>();

    private Trial(CheckedFlow flow, Map<String, Path> files) {
        this.flow = flow;
        for (CheckedFlow.Step step : flow.steps()) {
            Path file = files.get(step.name());
            if (file != null && takesSample(step)) {
                samples.put(
                        step.name(),
                        new SampleFile(step, file, Math.max(0.1, Math.min(1, FULL_SAMPLES / files.size()))));
            }
        }
    }

    /**
     * The loads of the steps that could be run, by name.
     *
     * @param files a sample for any of the sources, by the source's name
     * @param notices takes what the user should know of the samples
     * @throws IOException if a sample cannot be read, or has no record
     * @throws FlowException if one does not suit its source
     */
    public static Map<String, Load> measure(CheckedFlow flow, Map<String, Path> files, Consumer<String> notices)
            throws IOException {
        Trial trial = new Trial(flow, files);
        long start = System.nanoTime();
        trial.round();
        trial.judgeSamples(notices);
        // A pipe can be read only once.
        int most = files.values().stream().allMatch(file -> file.equals(SIMULATED) || Files.isRegularFile(file))
                ? MOST_ROUNDS
                : 1;
        for (int done = 1;
                done < most && System.nanoTime() - start < (done < FEWEST_ROUNDS ? 3 : 1) * ENOUGH_NANOS;
                done++) {
            trial.round();
        }
        return trial.loads();
    }

    /** No file can stand in for a source that makes up its one field. */
    public static boolean takesSample(CheckedFlow.Step source) {
        return source.node() instanceof Node.Read read
                && read.reading().source().startField().isEmpty();
    }

    private void round() throws IOException {
        outputs.clear();
        for (Node node : flow.flow().nodes()) {
            long start = System.nanoTime();
            Optional<TrialOutput> output = run(node);
            if (output.isPresent()) {
                quickest.merge(node.name(), (double) (System.nanoTime() - start), Math::min);
                outputs.put(node.name(), output.get());
            }
        }
    }

    private Optional<TrialOutput> run(Node node) throws IOException {
        SampleFile sample = samples.get(node.name());
        if (sample != null) {
            return Optional.of(sample.read());
        }
        if (node instanceof Node.Step step
                && !(step.plan() instanceof Plan.Pooled)
                && (step.purity() != Purity.OUTSIDE || readsOnlyFiles(step))
                && step.inputs().stream().allMatch(link -> outputs.containsKey(link.from()))) {
            try {
                return Optional.of(run(step));
            } catch (TrialOutput.TooMuch e) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Such a step must not block, so it asks no server. */
    private static boolean readsOnlyFiles(Node.Step step) {
        return step.plan() instanceof Plan.Stateless plan
                && !plan.transform().files().isEmpty();
    }

    private TrialOutput run(Node.Step step) {
        TrialOutput output = new TrialOutput(step.plan().branches().size());
        if (step.plan() instanceof Plan.Stateless plan) {
            input(step, 0).forEach(batch -> plan.transform().process(batch, output));
        } else if (step.plan() instanceof Plan.Stateful plan) {
            try (Operator operator = plan.operator().get()) {
                input(step, 0).forEach(batch -> operator.process(batch, output));
                operator.advance(Watermarks.END, output);
            }
        } else {
            try (Junction junction = ((Plan.Combining) step.plan()).junction().get()) {
                for (int input = 0; input < step.inputs().size(); input++) {
                    for (Batch batch : input(step, input)) {
                        junction.process(input, batch, output);
                    }
                    junction.advance(input, Watermarks.END, output);
                }
            }
        }
        return output;
    }

    private List<Batch> input(Node.Step step, int position) {
        Node.Link link = step.inputs().get(position);
        return requireNonNull(outputs.get(link.from())).batches(link.branch());
    }

    private void judgeSamples(Consumer<String> notices) throws IOException {
        for (Map.Entry<String, SampleFile> sample : samples.entrySet()) {
            TrialOutput read = requireNonNull(outputs.get(sample.getKey()));
            Path file = sample.getValue().path();
            if (read.batches(0).isEmpty()) {
                throw new IOException(file + " has no record that step \"" + sample.getKey() + "\" can use."
                        + (read.rejects() > 0
                                ? " " + read.firstReject()
                                : read.records() > 0 ? " None has a time." : ""));
            } else if (read.rejects() > 0) {
                notices.accept("the sample has records that cannot be read (" + read.rejects() + "), such as "
                        + read.firstReject());
            }
        }
    }

    private Map<String, Load> loads() {
        Map<String, Load> loads = new HashMap<>();
        for (Node node : flow.flow().nodes()) {
            TrialOutput output = outputs.get(node.name());
            if (output != null) {
                loads.put(node.name(), output.load(node.schema(), requireNonNull(quickest.get(node.name()))));
            }
        }
        return loads;
    }
}
