package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.TopicEngine;
import fogline.bench.engine.Topics;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.report.Comparison;
import fogline.sandbox.KafkaBroker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** From topic to topic and exactly once, beside Kafka Streams. The broker runs in this process, and is not counted. */
final class KafkaSuite implements Suite {
    private static final Set<Workload> WORKLOADS = Set.of(Workload.TUMBLE, Workload.CHANGE);

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Runner chosen = setup.runner();
        Runner runner = new Runner(
                chosen.workloads().stream().filter(WORKLOADS::contains).toList(),
                chosen.rounds(),
                chosen.work(),
                chosen.progress());
        if (runner.workloads().isEmpty()) {
            return List.of();
        }
        Dataset dataset = setup.standard();
        Path folder = runner.work().resolveSibling("broker");
        Runner.empty(folder);
        Results results;
        try (KafkaBroker broker = KafkaBroker.start(folder, 0)) {
            Topics topics = new Topics(broker.address());
            Path checkout = Path.of(System.getProperty("fogline.root"));
            List<Engine> engines = List.of(TopicEngine.fogline(checkout, topics), TopicEngine.streams(topics));
            results = runner.measure(engines, List.of(dataset));
        } finally {
            Runner.empty(folder);
        }
        Comparison comparison = new Comparison(results, dataset);
        return List.of(
                "## Kafka",
                dataset.description() + ", from topic to topic and exactly once. The application's whole process:",
                comparison.wholeProcess(),
                "Peak resident memory:",
                comparison.peakMemory());
    }
}
