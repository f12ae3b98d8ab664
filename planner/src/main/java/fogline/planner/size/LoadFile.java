package fogline.planner.size;

import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.flow.StaffingOptions;
import fogline.engine.sizing.Demand;
import fogline.engine.sizing.Resources;
import fogline.engine.text.TextFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads and checks a load file: a server, and what each pool's workers use of it. */
public final class LoadFile {
    private static final int MOST_POOLS = 1000;
    private static final double UNLIMITED = Double.POSITIVE_INFINITY;

    private static final Shape<Double> AMOUNT =
            Quantities.DECIMAL.where(amount -> amount >= 0 && amount <= 1e12, "this must be from 0 to 1000000000000.");
    private static final Shape<Double> POSITIVE = AMOUNT.where(amount -> amount > 0, "this must be more than zero.");
    private static final Shape<Long> TASKS = Quantities.WHOLE.where(count -> count >= 0, "this cannot be negative.");
    /** Nothing needs no unit. */
    private static final Shape<Long> WAIT =
            Shapes.SCALAR.map(text -> text.text().equals("0") ? Long.valueOf(0) : Quantities.DURATION.read(text));

    private static final Option<Double> CORES = Option.required("cores", POSITIVE, "How many cores it has.");
    private static final Option<Long> MEMORY = Option.optional("memory", Quantities.SIZE, "Its memory.");
    private static final Option<Double> IOPS = Option.optional("iops", POSITIVE, "Its I/O operations a second.");
    private static final Declaration SERVER =
            Declaration.of("a server", "What the pools share.").takes(CORES, MEMORY, IOPS);

    private static final Option<Double> WORKER_CORES =
            Option.withDefault("cores", POSITIVE, "1", "The cores that a worker uses while it computes.");
    private static final Option<Long> WORKER_MEMORY =
            Option.optional("memory", Quantities.SIZE, "The memory that a worker uses.");
    private static final Option<Double> WORKER_IOPS =
            Option.withDefault("iops", AMOUNT, "0", "A worker's I/O operations a second.");
    private static final Option<Long> COMPUTE =
            Option.required("compute", Quantities.POSITIVE_DURATION, "How long one task computes, such as 40ms.");
    private static final Option<Long> IO_WAIT =
            Option.withDefault("io_wait", WAIT, "0", "How long it waits for its own I/O.");
    private static final Option<Long> SERVICE_WAIT =
            Option.withDefault("service_wait", WAIT, "0", "How long it waits for a service.");
    private static final Option<Long> QUEUE = Option.optional("queue", TASKS, "The tasks that wait or are in hand.");
    private static final Option<Long> RESERVE =
            Option.withDefault("reserve", TASKS, "0", "The workers allowed beyond the queue.");
    private static final Declaration POOL = Declaration.of("a pool", "Workers that do one kind of task.")
            .takes(
                    WORKER_CORES,
                    WORKER_MEMORY,
                    WORKER_IOPS,
                    COMPUTE,
                    IO_WAIT,
                    SERVICE_WAIT,
                    QUEUE,
                    RESERVE,
                    StaffingOptions.PRIORITY);

    private static final Option<Options> THE_SERVER =
            Option.required("server", Shapes.group(SERVER), "Write one such as {cores: 8, memory: 64GiB, iops: 3000}.");
    private static final Option<List<Named<Options>>> POOLS = Option.required(
            "pools",
            Shapes.mapOf(Shapes.group(POOL))
                    .where(pools -> !pools.isEmpty(), "name at least one pool.")
                    .where(pools -> pools.size() <= MOST_POOLS, "there can be at most " + MOST_POOLS + " pools."),
            "The pools, each under its name.");
    private static final Declaration FILE =
            Declaration.of("a load file", "A server and its pools.").takes(THE_SERVER, POOLS);

    private LoadFile() {}

    public static String text(Path file) throws IOException {
        return TextFile.read(file, "a load file", 1);
    }

    /**
     * Checks a load file, and sizes its pools.
     *
     * @param given the variables of the command line
     * @throws FlowException with the mistakes found
     */
    public static List<SizedPool> size(Path path, String text, Map<String, String> given) {
        Mistakes mistakes = new Mistakes();
        YamlDocument document = YamlDocument.read(path, text, new Variables(given, System.getenv()), mistakes);
        mistakes.throwIfAny();
        Options options = FILE.read(document.root(), mistakes);
        mistakes.throwIfAny();
        Options server = options.get(THE_SERVER);
        return SizedPool.all(
                new Resources(
                        server.get(CORES),
                        server.find(MEMORY).map(Long::doubleValue).orElse(UNLIMITED),
                        server.find(IOPS).orElse(UNLIMITED)),
                options.get(POOLS).stream()
                        .map(pool -> new Named<>(pool.key(), demand(pool.value())))
                        .toList());
    }

    private static Demand demand(Options pool) {
        return new Demand(
                new Resources(
                        pool.get(WORKER_CORES),
                        pool.find(WORKER_MEMORY).orElse(0L).doubleValue(),
                        pool.get(WORKER_IOPS)),
                pool.get(COMPUTE).doubleValue(),
                pool.get(IO_WAIT).doubleValue(),
                pool.get(SERVICE_WAIT).doubleValue(),
                pool.find(QUEUE).map(Long::doubleValue).orElse(UNLIMITED),
                pool.get(RESERVE).doubleValue(),
                pool.get(StaffingOptions.PRIORITY));
    }
}
