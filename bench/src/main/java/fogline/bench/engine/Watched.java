package fogline.bench.engine;

import fogline.bench.measure.BenchFailure;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** Fogline with its console, which is asked each second what a flow's page asks while its source is chosen. */
public final class Watched implements Engine {
    private static final List<String> CALLS = List.of("", "/rejects?limit=50", "/steps/events/sample");

    private final Engine fogline;
    private final String token = UUID.randomUUID().toString();
    private final AtomicInteger answers = new AtomicInteger();
    private final int port;
    private Timer page = new Timer(true);

    public Watched(Engine fogline) throws IOException {
        this.fogline = fogline;
        port = Loopback.freePort();
    }

    @Override
    public String label() {
        return "Watched";
    }

    @Override
    public List<String> command(Job job) {
        List<String> command = new ArrayList<>(List.of("env", "FOGLINE_TOKEN=" + token));
        command.addAll(fogline.command(job));
        Collections.addAll(command, "--console", "--http", Integer.toString(port));
        return command;
    }

    @Override
    public void prepare(Job job) {
        answers.set(0);
        page = new Timer(true);
        TimerTask refresh = new TimerTask() {
            @Override
            public void run() {
                CALLS.forEach(call -> ask(job.workload().label() + call));
            }
        };
        page.schedule(refresh, 1_000, 1_000);
    }

    @Override
    public void collect(Job job) {
        page.cancel();
        if (answers.get() < CALLS.size() && !job.dataset().equals(job.dataset().startUp())) {
            throw new BenchFailure("the console did not answer during " + job.description());
        }
    }

    private void ask(String path) {
        try {
            HttpURLConnection call = (HttpURLConnection) URI.create("http://127.0.0.1:" + port + "/api/flows/" + path)
                    .toURL()
                    .openConnection();
            call.setRequestProperty("Authorization", "Bearer " + token);
            call.getInputStream().readAllBytes();
            answers.incrementAndGet();
        } catch (IOException e) {
            // The flow has not started yet, or has ended. A run with no answers fails in collect.
        }
    }
}
