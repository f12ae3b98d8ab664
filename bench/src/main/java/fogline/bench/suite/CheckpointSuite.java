package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Job;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What checkpoints cost over a long run, with few keys and with very many. */
final class CheckpointSuite implements Suite {
    private static final int MANY_DEVICES = 1_000_000;

    /** Fogline with so long between checkpoints that it takes only the one at its start. */
    private record Unchecked(Engine fogline) implements Engine {
        @Override
        public String label() {
            return "Unchecked";
        }

        @Override
        public List<String> command(Job job) {
            return Stream.concat(fogline.command(job).stream(), Stream.of("--checkpoint", "1d"))
                    .toList();
        }
    }

    private record Cost(Workload workload, Dataset input, double without, double with) {}

    @Override
    public String name() {
        return "checkpoints";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Dataset large = setup.standard().withEvents(setup.standard().events() * 10);
        Runner runner = setup.runner();
        List<Cost> costs = new ArrayList<>(measure(runner, setup.fogline(), large));
        // This workload keeps every key for good.
        Runner changes = new Runner(List.of(Workload.CHANGE), runner.rounds(), runner.work(), runner.progress());
        costs.addAll(measure(changes, setup.fogline(), large.withDevices(MANY_DEVICES)));
        Table<Cost> table = new Table<>(costs)
                .text("Workload", cost -> cost.workload().label())
                .figures("Devices", cost -> Figures.count(cost.input().devices()))
                .figures("Without", cost -> Figures.seconds(cost.without()))
                .figures("With", cost -> Figures.seconds(cost.with()))
                .figures("Cost", cost -> Math.round(100 * (cost.with() / cost.without() - 1)) + "%");
        return List.of(
                "## Checkpoints",
                Figures.count(large.events()) + " events, with a checkpoint every second and with `--checkpoint 1d`:",
                table.markdown());
    }

    private static List<Cost> measure(Runner runner, Engine fogline, Dataset input)
            throws IOException, InterruptedException {
        Engine unchecked = new Unchecked(fogline);
        Results results = runner.measure(List.of(fogline, unchecked), List.of(input));
        return results.workloads().stream()
                .map(workload -> new Cost(
                        workload,
                        input,
                        results.seconds(unchecked, workload, input),
                        results.seconds(fogline, workload, input)))
                .toList();
    }
}
