package fogline.bench.engine;

import fogline.bench.data.Workload;
import fogline.bench.peer.DuckDbPeer;
import fogline.bench.peer.DuckDbStatement;
import fogline.bench.peer.FlinkPeer;
import fogline.bench.peer.JetPeer;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another engine, in a JVM that is tuned for it and has a class-data archive. */
public enum Peer implements Engine {
    JET("Jet", JetPeer.class),
    FLINK("Flink", FlinkPeer.class),
    DUCKDB("DuckDB", DuckDbPeer.class);

    public static final String KAFKA_LIBRARIES =
            "(bench|kafka-clients|kafka-streams|rocksdb|jackson|slf4j|lz4|snappy|zstd).*";
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final int DEVICES_IN_SMALL_HEAP = 10_000;

    private final String label;
    private final Class<?> program;

    Peer(String label, Class<?> program) {
        this.label = label;
        this.program = program;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public List<String> warmUp(Job job) {
        return java(job, making(archive(job)));
    }

    @Override
    public List<String> command(Job job) {
        return java(job, using(archive(job)));
    }

    /** Has DuckDB run a statement, and make the archive that {@link #executing} needs. */
    public List<String> archiving(String statement, Path work) {
        return java(making(work.resolve("sql.jsa")), "128m", work.resolve("run"), DuckDbStatement.class, statement);
    }

    public List<String> executing(String statement, Path work) {
        return java(using(work.resolve("sql.jsa")), "128m", work.resolve("run"), DuckDbStatement.class, statement);
    }

    private static List<String> making(Path archive) {
        return List.of("-Xlog:cds=off", "-XX:ArchiveClassesAtExit=" + archive);
    }

    /** With {@code -Xshare:on} an unusable archive is an error, where it would otherwise just slow the peer. */
    private static List<String> using(Path archive) {
        return List.of("-Xshare:on", "-XX:SharedArchiveFile=" + archive);
    }

    private Path archive(Job job) {
        return job.work()
                .resolve(label + "-" + job.workload() + "-" + job.dataset().format() + ".jsa");
    }

    private List<String> java(Job job, List<String> sharing) {
        // Flink's join keeps far more for each event.
        boolean small =
                job.dataset().devices() <= DEVICES_IN_SMALL_HEAP && !(this == FLINK && job.workload() == Workload.JOIN);
        return java(
                sharing,
                small ? "128m" : "2g",
                job.scratch(),
                program,
                job.workload().name(),
                job.input().toString(),
                job.output().toString(),
                job.dataset().twist().name());
    }

    private List<String> java(List<String> sharing, String heap, Path scratch, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(JAVA);
        command.addAll(sharing);
        Collections.addAll(command, "-XX:+UseParallelGC", "-Xms" + heap, "-Xmx" + heap, "-XX:-UsePerfData");
        Collections.addAll(command, "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0");
        Collections.addAll(command, "-Djava.net.preferIPv4Stack=true", "-Djava.io.tmpdir=" + scratch);
        command.addAll(moduleOptions());
        Collections.addAll(command, "-cp", classPath(), main.getName());
        Collections.addAll(command, arguments);
        return command;
    }

    /** The access to the JDK's internals that each engine's manual asks for. */
    public List<String> moduleOptions() {
        return switch (this) {
            case JET ->
                List.of(
                        "--add-modules=java.se",
                        "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                        "--add-opens=java.management/sun.management=ALL-UNNAMED",
                        "--add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED");
            case FLINK ->
                List.of("--add-opens=java.base/java.lang=ALL-UNNAMED", "--add-opens=java.base/java.util=ALL-UNNAMED");
            case DUCKDB -> List.of();
        };
    }

    /** Leaves out the other peers' libraries, which would cost time to open and search. */
    public String classPath() {
        String libraries = switch (this) {
            case JET -> "(bench|hazelcast|jackson-core|fastcsv).*";
            case FLINK ->
                "(bench|flink|jackson-core-3|fastcsv|slf4j|jspecify|kryo|minlog|reflectasm|objenesis|commons|javassist|jsr305"
                        + "|snappy|lz4|async-profiler|snakeyaml-engine|RoaringBitmap).*";
            case DUCKDB -> "(bench|duckdb).*";
        };
        return classPath(libraries);
    }

    public static String classPath(String libraries) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> new File(jar).getName().matches(libraries))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
