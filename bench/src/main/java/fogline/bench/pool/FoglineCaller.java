package fogline.bench.pool;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.Processes;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A flow that the launcher runs. Its results are counted as it prints them, and its sizes read from its log. */
record FoglineCaller(Path checkout, Path input, String workers) implements Caller {
    static final String AUTO = "auto";

    private static final Pattern RESIZED = Pattern.compile("-> ([0-9.]+) workers?");

    @Override
    public String label() {
        return workers.equals(AUTO) ? AUTO : "fixed " + workers;
    }

    @Override
    public void drive(Load load, String url, Trace trace, Path folder) throws IOException, InterruptedException {
        trace.sizes().add(workers.equals(AUTO) ? 1 : Integer.parseInt(workers));
        try (Processes processes = new Processes(folder)) {
            Process flow = processes.start(
                    processes.prepare(command(load, url, folder)).redirectOutput(ProcessBuilder.Redirect.PIPE));
            Thread results = follow(flow, trace);
            long since = System.nanoTime();
            try (BufferedReader log = Files.newBufferedReader(folder.resolve("log.txt"))) {
                while (trace.watch().seconds() < load.seconds()) {
                    processes.pause(since);
                    readSizes(log, trace);
                    if (!results.isAlive()) {
                        throw processes.failure("the flow ended early");
                    }
                }
            }
        }
    }

    private List<String> command(Load load, String url, Path folder) {
        String flow = load.kind() == Load.Kind.COMPUTES_IN_STEP ? "pool-java.yaml" : "pool-call.yaml";
        return new Fogline(checkout)
                .command(
                        "run",
                        checkout.resolve("bench/flows").resolve(flow).toString(),
                        "--verbose",
                        "--state=" + folder.resolve("state"),
                        "--set=INPUT=" + input,
                        "--set=WORKERS=" + workers,
                        load.kind() == Load.Kind.COMPUTES_IN_STEP
                                ? "--set=MILLIS=" + load.phaseAt(0).millis()
                                : "--set=URL=" + url);
    }

    private static Thread follow(Process flow, Trace trace) {
        Thread reader = new Thread(() -> {
            try (BufferedReader lines = flow.inputReader()) {
                while (lines.readLine() != null) {
                    trace.watch().start();
                    trace.results().add(1);
                }
            } catch (IOException closed) {
                // The flow was killed at the end of its run.
            }
        });
        reader.start();
        return reader;
    }

    private static void readSizes(BufferedReader log, Trace trace) throws IOException {
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            Matcher resized = RESIZED.matcher(line);
            if (resized.find()) {
                trace.sizes().add(Double.parseDouble(resized.group(1)));
            }
        }
    }
}
