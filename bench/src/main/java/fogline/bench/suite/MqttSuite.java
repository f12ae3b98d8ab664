package fogline.bench.suite;

import fogline.bench.data.Generator;
import fogline.bench.engine.Fogline;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.mqtt.Testbed;
import fogline.bench.mqtt.Testbed.Intake;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** What Fogline, with its spool, takes in from mosquitto beside a bare subscriber, and what it costs when idle. */
final class MqttSuite implements Suite {
    private static final int PUBLISHERS = 4;

    /** Past 65,535 lines, {@code mosquitto_pub} confuses its packet ids and ends early. */
    private static final int MOST_PER_PUBLISHER = 50_000;

    private static final Duration SETTLING = Duration.ofSeconds(5);
    private static final Duration IDLING = Duration.ofSeconds(20);

    /** The rounds of one version of MQTT. */
    private record Rounds(String version, List<Intake> bare, List<Intake> fogline) {
        Rounds(String version) {
            this(version, new ArrayList<>(), new ArrayList<>());
        }
    }

    @Override
    public String name() {
        return "mqtt";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Runner runner = setup.runner();
        Path checkout = ((Fogline) setup.fogline()).checkout();
        long each = Math.min(MOST_PER_PUBLISHER, Math.max(1, setup.standard().events() / PUBLISHERS));
        Runner.empty(runner.work());
        Path events = runner.work().resolve("events.jsonl");
        Generator.write(setup.standard().withEvents(each), events);
        List<Rounds> results = List.of(new Rounds("5"), new Rounds("3.1.1"));
        for (int round = 0; round < runner.rounds(); round++) {
            for (Rounds rounds : results) {
                try (Testbed testbed = new Testbed(runner.work())) {
                    testbed.startBare(rounds.version());
                    rounds.bare().add(measure(testbed, events, "bare, " + rounds.version(), runner));
                }
                try (Testbed testbed = new Testbed(runner.work())) {
                    testbed.startFogline(checkout, rounds.version());
                    testbed.burst(events, PUBLISHERS);
                    rounds.fogline().add(measure(testbed, events, "Fogline, " + rounds.version(), runner));
                }
            }
        }
        double idle = idleShare(checkout, events, runner);
        Runner.empty(runner.work());
        return List.of(
                "## From an MQTT broker",
                "A burst of " + Figures.count(each * PUBLISHERS)
                        + " messages with QoS 1, through mosquitto with its default"
                        + " limits. Fogline uses version 5 where the broker has it, and runs in a heap of 64 MiB:",
                table(results),
                String.format(Locale.ROOT, "Idle, in the same heap, the flow uses %.2f%% of a core.", 100 * idle));
    }

    private static Intake measure(Testbed testbed, Path events, String label, Runner runner)
            throws IOException, InterruptedException {
        Intake intake = testbed.burst(events, PUBLISHERS);
        runner.progress()
                .printf(Locale.ROOT, "%-15s %,8d messages in %5.2f s%n", label, intake.messages(), intake.seconds());
        return intake;
    }

    private static double idleShare(Path checkout, Path events, Runner runner)
            throws IOException, InterruptedException {
        try (Testbed testbed = new Testbed(runner.work())) {
            ProcessHandle flow = testbed.startFogline(checkout, "auto");
            testbed.burst(events, 1);
            Thread.sleep(SETTLING.toMillis());
            Duration before = flow.info().totalCpuDuration().orElseThrow();
            Thread.sleep(IDLING.toMillis());
            Duration used = flow.info().totalCpuDuration().orElseThrow().minus(before);
            return (double) used.toNanos() / IDLING.toNanos();
        }
    }

    private static String table(List<Rounds> results) {
        Table<Rounds> table = new Table<>(results).text("MQTT", Rounds::version);
        addColumns(table, "arrived", Intake::messages);
        addColumns(table, "a second", Intake::rate);
        return table.markdown();
    }

    private static void addColumns(Table<Rounds> table, String heading, ToDoubleFunction<Intake> figure) {
        table.figures("Bare, " + heading, rounds -> Figures.count(Math.round(median(rounds.bare(), figure))))
                .figures("Fogline", rounds -> Figures.count(Math.round(median(rounds.fogline(), figure))))
                .figures(
                        "Share",
                        rounds -> Figures.percent(median(rounds.fogline(), figure) / median(rounds.bare(), figure)));
    }

    private static double median(List<Intake> rounds, ToDoubleFunction<Intake> figure) {
        return Results.median(rounds.stream().mapToDouble(figure));
    }
}
