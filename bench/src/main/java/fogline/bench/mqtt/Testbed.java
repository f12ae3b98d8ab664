package fogline.bench.mqtt;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.Processes;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A fresh mosquitto on loopback, with its default limits, and one subscriber that writes each message as a line. */
public final class Testbed implements AutoCloseable {
    private static final String TOPIC = "events";

    /** A burst is over once the output has not grown for this long. */
    private static final Duration QUIET = Duration.ofSeconds(2);

    private final Path folder;
    private final String port;
    private final Path output;
    private final Processes processes;

    /** What a subscriber took in of one burst. The time is from its start to the last line. */
    public record Intake(long messages, double seconds) {
        public double rate() {
            return messages / seconds;
        }
    }

    public Testbed(Path work) throws IOException {
        folder = Files.createTempDirectory(work, "mqtt");
        processes = new Processes(folder);
        output = Files.createFile(folder.resolve("received.jsonl"));
        port = String.valueOf(Loopback.freePort());
    }

    /** Starts {@code mosquitto_sub}, which lets the broker send as far ahead as Fogline does. */
    public void startBare(String version) throws IOException, InterruptedException {
        List<String> command = client("mosquitto_sub");
        command.addAll(
                version.equals("5")
                        ? List.of("-V", "5", "-D", "connect", "receive-maximum", "65535")
                        : List.of("-V", "311"));
        subscribe(processes.prepare(command).redirectOutput(output.toFile()));
    }

    /** Starts Fogline in a heap of 64 MiB. */
    public ProcessHandle startFogline(Path checkout, String version) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(new Fogline(checkout).command("run"));
        Collections.addAll(command, checkout.resolve("bench/flows/mqtt.yaml").toString(), "--state", "state");
        Collections.addAll(command, "--set", "INPUT=mqtt://127.0.0.1:" + port + "/" + TOPIC);
        Collections.addAll(command, "--set", "OUTPUT=" + output, "--set", "VERSION=" + version);
        ProcessBuilder fogline = processes.prepare(command);
        fogline.environment().put("FOGLINE_JAVA_OPTS", "-Xmx64m");
        return subscribe(fogline).toHandle();
    }

    /** Has several clients at once publish each line of a file, as fast as the broker acknowledges them. */
    public Intake burst(Path events, int publishers) throws IOException, InterruptedException {
        long before = lines();
        long start = System.nanoTime();
        List<String> command = client("mosquitto_pub");
        command.add("-l");
        List<Process> sending = new ArrayList<>();
        for (int i = 0; i < publishers; i++) {
            sending.add(processes.start(processes.prepare(command).redirectInput(events.toFile())));
        }
        long size = Files.size(output);
        long grown = start;
        while (sending.stream().anyMatch(Process::isAlive) || System.nanoTime() - grown < QUIET.toNanos()) {
            processes.pause(start);
            if (Files.size(output) > size) {
                size = Files.size(output);
                grown = System.nanoTime();
            }
        }
        if (sending.stream().anyMatch(publisher -> publisher.exitValue() != 0)) {
            throw processes.failure("a publisher failed");
        }
        return new Intake(lines() - before, (grown - start) / 1e9);
    }

    @Override
    public void close() {
        processes.close();
    }

    private Process subscribe(ProcessBuilder subscriber) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("mosquitto.conf"), """
                listener %s 127.0.0.1
                allow_anonymous true
                log_type error
                log_type information
                log_type subscribe
                """.formatted(port));
        // Debian keeps the broker in a folder that is not on an ordinary user's path.
        processes.start(processes.prepare(
                List.of("env", "PATH=" + System.getenv("PATH") + ":/usr/sbin", "mosquitto", "-c", "mosquitto.conf")));
        awaitLog(" running");
        Process started = processes.start(subscriber);
        awaitLog(" 1 " + TOPIC);
        return started;
    }

    private void awaitLog(String text) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!processes.log().contains(text)) {
            processes.pause(start);
        }
    }

    private long lines() throws IOException {
        try (Stream<String> lines = Files.lines(output)) {
            return lines.count();
        }
    }

    private List<String> client(String program) {
        return new ArrayList<>(List.of(program, "-h", "127.0.0.1", "-p", port, "-q", "1", "-t", TOPIC));
    }
}
