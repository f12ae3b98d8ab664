package fogline.bench;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Twist;
import picocli.CommandLine.Option;

/** The options that choose the events. */
final class DatasetOptions {
    @Option(names = "--events", paramLabel = "N", converter = Count.class, description = "Default: ${DEFAULT-VALUE}.")
    private int events = 5_000_000;

    @Option(names = "--devices", paramLabel = "N", converter = Count.class, description = "Default: ${DEFAULT-VALUE}.")
    private int devices = 10_000;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 42;

    @Option(names = "--twist", paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}. Default: PLAIN.")
    private Twist twist = Twist.PLAIN;

    Dataset dataset(Format format) {
        return new Dataset(events, devices, seed, format, twist);
    }
}
