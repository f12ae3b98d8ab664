package fogline.bench.suite;

import fogline.bench.data.Dataset;
import fogline.bench.engine.Engine;
import fogline.bench.link.LinkSettings;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.pool.Load;
import fogline.bench.site.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the user chose, for a suite to work with.
 *
 * @param engines the engines to set side by side
 * @param fogline for a suite that is about Fogline alone
 * @param parts those of the nodes suite
 * @param texts the folder of the labelled sets for sentiment
 * @param standard the dataset from which a suite derives its own
 */
public record Setup(
        Runner runner,
        List<Engine> engines,
        Engine fogline,
        List<Part> parts,
        Dataset standard,
        LinkSettings links,
        List<Example> examples,
        List<Load> loads,
        boolean autoOnly,
        Pattern only,
        Path texts) {
    boolean wants(String row) {
        return only.matcher(row).find();
    }

    /** Times the chosen engines on these datasets, and on the start-up dataset of each. */
    Results compare(Collection<Dataset> datasets) throws IOException, InterruptedException {
        return runner.measure(
                engines,
                datasets.stream()
                        .flatMap(dataset -> Stream.of(dataset, dataset.startUp()))
                        .toList());
    }
}
