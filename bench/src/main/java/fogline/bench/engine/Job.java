package fogline.bench.engine;

import fogline.bench.data.Dataset;
import fogline.bench.data.Workload;
import java.nio.file.Path;

/** One workload on one dataset, and its places in the work folder. */
public record Job(Workload workload, Dataset dataset, Path work) {
    public Path input() {
        return work.resolve(dataset.fileName());
    }

    /** The table of {@code lookup}, which flows and peers find by this name. */
    public Path limits() {
        return Path.of(input() + ".limits.csv");
    }

    /** The engine's own folder, which is emptied before each run. */
    public Path scratch() {
        return work.resolve("run");
    }

    /** The folder into which the engine writes its rows, as JSON Lines in any number of files. */
    public Path output() {
        return scratch().resolve("output");
    }

    public String description() {
        return workload.label() + " on " + dataset.description();
    }
}
