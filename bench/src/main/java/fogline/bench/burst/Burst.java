package fogline.bench.burst;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import fogline.bench.engine.Fogline;
import fogline.bench.measure.Processes;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of a flow in a heap of 64 MiB. Records are posted every 20 ms: to warm it up, calmly, and then in a burst. */
public final class Burst implements AutoCloseable {
    public static final int RECORD_BYTES = 3_000;
    private static final long TICK_NANOS = 20_000_000;
    private static final long SERVICE_NANOS = 20_000_000;

    /** So many records in each of so many posts. */
    private record Phase(int posts, int records) {}

    private static final Phase WARM_UP = new Phase(200, 10);
    private static final Phase CALM = new Phase(150, 10);
    private static final Phase BURST = new Phase(150, 200);
    public static final int RECORDS = Stream.of(WARM_UP, CALM, BURST)
            .mapToInt(phase -> phase.posts() * phase.records())
            .sum();

    /** The fast branch's delays in milliseconds, each sorted, from the moment when a record was due to be posted. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Delays(double[] before, double[] during) {}

    private final Path output;
    private final Processes processes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer service;
    private final long[] due = new long[RECORDS];
    private final AtomicLongArray arrived = new AtomicLongArray(RECORDS);
    private final int port;
    private int posted;

    public Burst(Path folder) throws IOException {
        output = folder.resolve("slow.jsonl");
        processes = new Processes(folder);
        InetAddress loopback = InetAddress.getLoopbackAddress();
        service = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        service.setExecutor(threads);
        service.createContext("/", exchange -> {
            try (exchange) {
                LockSupport.parkNanos(SERVICE_NANOS);
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NO_CONTENT, -1);
            }
        });
        service.start();
        port = Loopback.freePort();
    }

    /** Returns once the fast branch has passed every record. */
    public Delays run(Path checkout, String flow) throws IOException, InterruptedException {
        start(checkout, flow);
        post(WARM_UP);
        int calm = posted;
        post(CALM);
        int burst = posted;
        post(BURST);
        for (long since = System.nanoTime(); arrived.get(RECORDS - 1) == 0; ) {
            processes.pause(since);
        }
        if (IntStream.range(0, RECORDS).anyMatch(n -> arrived.get(n) == 0)) {
            throw processes.failure("the fast branch lost records");
        }
        return new Delays(delays(calm, burst), delays(burst, RECORDS));
    }

    /** Waits for the slow branch, and fails unless it has every record once and in order. */
    public void awaitSlowBranch() throws IOException, InterruptedException {
        String expected =
                IntStream.range(0, RECORDS).mapToObj(n -> "{\"n\":" + n + "}\n").collect(Collectors.joining());
        for (long since = System.nanoTime(); output.toFile().length() < expected.length(); ) {
            processes.pause(since);
        }
        if (!Files.readString(output).equals(expected)) {
            throw processes.failure("the slow branch's records differ from those posted");
        }
    }

    @Override
    public void close() {
        processes.close();
        service.stop(0);
        threads.shutdownNow();
    }

    private void start(Path checkout, String flow) throws IOException, InterruptedException {
        ProcessBuilder builder = processes.prepare(new Fogline(checkout)
                .command(
                        "run",
                        checkout.resolve("bench/flows").resolve(flow).toString(),
                        "--state",
                        output.resolveSibling("state").toString()));
        builder.environment()
                .putAll(Map.of(
                        "FOGLINE_JAVA_OPTS",
                        "-Xmx64m",
                        "PORT",
                        "" + port,
                        "SERVICE",
                        "" + service.getAddress().getPort(),
                        "OUTPUT",
                        output.toString()));
        Process process = processes.start(builder.redirectOutput(ProcessBuilder.Redirect.PIPE));
        threads.execute(() -> process.inputReader(UTF_8)
                .lines()
                .forEach(line -> arrived.set(
                        Integer.parseInt(line, line.indexOf(':') + 1, line.length() - 1, 10), System.nanoTime())));
        for (long since = System.nanoTime(); !isListening(); ) {
            processes.pause(since);
        }
    }

    private boolean isListening() throws IOException {
        try {
            new Socket(InetAddress.getLoopbackAddress(), port).close();
            return true;
        } catch (ConnectException e) {
            return false;
        }
    }

    private void post(Phase phase) throws IOException {
        String padding = "x".repeat(RECORD_BYTES);
        long start = System.nanoTime();
        for (int post = 1; post <= phase.posts(); post++) {
            long time = start + post * TICK_NANOS;
            StringJoiner body = new StringJoiner(",", "[", "]");
            for (int record = 0; record < phase.records(); record++) {
                due[posted] = time;
                body.add("{\"n\":" + posted++ + ",\"padding\":\"" + padding + "\"}");
            }
            byte[] bytes = body.toString().getBytes(UTF_8);
            while (time - System.nanoTime() > 0) {
                LockSupport.parkNanos(time - System.nanoTime());
            }
            send(bytes);
        }
    }

    private void send(byte[] body) throws IOException {
        HttpURLConnection request = (HttpURLConnection)
                URI.create("http://127.0.0.1:" + port + "/events").toURL().openConnection();
        request.setDoOutput(true);
        request.setRequestProperty("Content-Type", "application/json");
        try (OutputStream out = request.getOutputStream()) {
            out.write(body);
        }
        request.getInputStream().close();
    }

    private double[] delays(int from, int to) {
        return IntStream.range(from, to)
                .mapToDouble(n -> (arrived.get(n) - due[n]) / 1e6)
                .sorted()
                .toArray();
    }
}
