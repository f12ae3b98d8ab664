package fogline.cli;

import static fogline.cli.BothHosts.HERE;
import static fogline.cli.BothHosts.THERE;
import static fogline.cli.BothHosts.assertSameRecords;
import static fogline.cli.BothHosts.assertSize;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.cluster.client.SiteClient;
import fogline.cluster.store.StateArchive;
import fogline.connectors.RunningFlow;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs flows with {@code run} and on a site of three processes, each host in a folder of its own, and compares what they output. */
class BothHostsTest {
    private static final String OUTPUT = "out/output.jsonl";
    private static final List<NodeProcess> NODES = new ArrayList<>();

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    static Path shared;

    private static Brokers brokers;
    private static EchoServer service;
    private static SiteClient site;

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    private BothHosts both;

    @BeforeAll
    static void startSite() throws IOException {
        for (int node = 0; node < 3; node++) {
            NODES.add(new NodeProcess(
                    shared.resolve("node" + node),
                    Map.of("FOGLINE_TOKEN", FaultySite.TOKEN),
                    Stream.concat(
                                    Stream.of("--store=" + shared.resolve("store")),
                                    NODES.stream().map(earlier -> "--join=" + earlier.address()))
                            .toArray(String[]::new)));
        }
        brokers = new Brokers(shared);
        service = new EchoServer();
        site = NODES.get(1).client();
        Hosts.patiently().until(() -> site.status().nodes().size() == NODES.size());
    }

    @AfterAll
    static void stopSite() {
        NODES.forEach(NodeProcess::close);
        if (brokers != null) {
            service.close();
            brokers.close();
        }
    }

    @BeforeEach
    void chooseFolder() {
        both = new BothHosts(folder, site);
    }

    @AfterEach
    void stopFlows() throws IOException {
        both.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"overheating", "machine", "cold-chain", "cameras", "sensors", "simulated"})
    void anExampleThatEnds(String name) throws Exception {
        both.copyExample(name);
        both.edit("flow.yaml", "(?m)write: (\"-\"|\\$\\{OUTPUT:--})$", "write: " + OUTPUT);
        both.edit("flow.yaml", "start: \\$\\{START:-now}", "start: 2025-03-03T06:00:00Z\n      count: 1500");
        both.edit("flow.yaml", "rate: 100,", "rate: 100, start: 2025-03-03T06:00:00Z, count: 1500,");

        both.finish("flow.yaml", host -> Map.of("SITE", "gate"));

        both.assertSameFiles("out", 1);
    }

    @Test
    void thePlugIn() throws Exception {
        both.copyExample("plug-in");
        both.edit("dew-point.yaml", "\\$\\{OUTPUT:--}", OUTPUT);
        String classes = folder.resolve("classes").toString();
        String source = folder.resolve(HERE).resolve("DewPoint.java").toString();
        runTool("javac", "-proc:none", "-d", classes, source);
        for (String host : List.of(HERE, THERE)) {
            runTool("jar", "-cf", folder.resolve(host).resolve("dew-point.jar").toString(), "-C", classes, ".");
        }

        both.finish("dew-point.yaml", host -> Map.of());

        both.assertSameFiles("out", 1);
    }

    @Test
    void microFlowsJoinedByALink() throws Exception {
        both.copyExample("micro-flows");
        String input =
                FoglineProcess.CHECKOUT.resolve("examples/machine/sensors.csv").toString();
        both.edit("flow.yaml", "\\$\\{OUTPUT:--}", OUTPUT);
        both.edit("flow.yaml", "\\$\\{INPUT.*}", input);
        for (String host : List.of(HERE, THERE)) {
            Path flow = folder.resolve(host).resolve("flow.yaml");
            Files.writeString(flow, Files.readString(flow).replace("name: drills", "name: drills-" + host));
            FoglineProcess.Outcome split = FoglineProcess.run(
                    flow.getParent(), "split", "flow.yaml", "--out=parts", "--via=kafka://" + brokers.kafka.address());
            assertThat(split.status()).as(split.err()).isZero();
        }

        both.start("parts/cloud.yaml", host -> Map.of());
        both.finish("parts/edge.yaml", host -> Map.of());

        both.assertSameFiles("out", 1);
    }

    @Test
    void theNightlyReportOfADatabaseThatARunByHandHasFilled() throws Exception {
        both.copyExample("nightly-report");
        assertThat(FoglineProcess.run(folder.resolve(HERE), "trigger", "database.yaml")
                        .status())
                .isZero();
        Hosts.Started filling =
                Hosts.deploy(site, folder.resolve(THERE).resolve("database.yaml"), Map.of(), Optional.empty());
        assertThat(EchoServer.post(
                        site.address() + "/api/flows/nightly-report-database/runs",
                        "{}",
                        Duration.ofMinutes(2),
                        "Authorization",
                        "Bearer " + FaultySite.TOKEN))
                .isTrue();
        filling.close();
        both.edit("flow.yaml", "cron: \".*\"", "once: \"" + LocalDate.now(ZoneOffset.UTC) + " 00:00\"");

        both.finish("flow.yaml", host -> Map.of());

        both.assertSameFiles("reports", 1);
    }

    @Test
    void theGatewayBetweenMqttAndKafka() throws Exception {
        both.copyExample("gateway");
        both.edit("sensors.yaml", "rate: 40", "rate: 2, count: 400, start: 2025-03-03T06:00:00Z");
        both.edit("flow.yaml", "time: ts", "time: ts\n      idle: 1h");
        both.edit("flow.yaml", "temp > 60, clear: temp < 58", "temp > 50, clear: temp < 49");
        for (String file : List.of("flow.yaml", "sensors.yaml")) {
            both.edit(file, "}/(plant|alarms|per-minute)", "}/\\${HOST}-$1");
        }
        brokers.create(HERE + "-per-minute", THERE + "-per-minute");
        List<String> here = brokers.subscribe(HERE + "-alarms/#");
        List<String> there = brokers.subscribe(THERE + "-alarms/#");
        Function<String, Map<String, String>> variables = host ->
                Map.of("HOST", host, "KAFKA", brokers.kafka.address(), "MQTT", "127.0.0.1:" + brokers.mqtt.port());
        both.start("flow.yaml", variables);
        awaitSubscription(HERE, here);
        awaitSubscription(THERE, there);

        for (Hosts.Started sensors : both.start("sensors.yaml", variables)) {
            sensors.awaitEnd();
        }

        Hosts.patiently().untilAsserted(() -> {
            assertSameRecords(
                    withoutProbes(brokers.committed(THERE + "-per-minute")),
                    assertSize(withoutProbes(brokers.committed(HERE + "-per-minute")), 3 * 20));
            assertSameRecords(withoutProbes(there), withoutProbes(here));
        });
    }

    @Test
    void theOtherStepsAndSinks() throws Exception {
        both.copyFiles(FoglineProcess.CHECKOUT.resolve("cli/src/test/resources/hosts"));
        Random random = new Random(1);
        Files.write(
                folder.resolve("readings.jsonl"),
                IntStream.range(0, 5_000)
                        .mapToObj(n -> "{\"ts\":%d,\"device\":\"d%d\",\"n\":%d,\"v\":%d,\"tags\":[\"a\",\"t%d\"]}"
                                .formatted(n / 10, random.nextInt(12), n, random.nextInt(4), random.nextInt(5)))
                        .toList());
        brokers.create(HERE, THERE);

        both.finish(
                "steps.yaml",
                host -> Map.of("HOST", host, "KAFKA", brokers.kafka.uri(host), "SERVICE", service.url("steps")));

        both.assertSameFiles("out", 3);
        assertSameRecords(posted(THERE), assertSize(posted(HERE), 40));
        Hosts.patiently().untilAsserted(() -> assertSameRecords(brokers.committed(THERE), brokers.committed(HERE)));
    }

    @Test
    void theOtherSourcesAndAScheduleThatFiresOnceForTheSite() throws Exception {
        both.copyFiles(FoglineProcess.CHECKOUT.resolve("cli/src/test/resources/hosts"));
        List<String> readings = IntStream.range(0, 60)
                .mapToObj(n -> "{\"device\":\"d%d\",\"v\":%d}".formatted(n % 10, n / 20))
                .toList();
        brokers.create("readings");
        brokers.send("readings", readings);
        service.postedTo("page").add(readings.toString());
        Map<String, Integer> ports = Map.of(HERE, Loopback.freePort(), THERE, Loopback.freePort());
        String once = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        try (EchoSocket socket = new EchoSocket()) {
            both.start(
                    "sources.yaml",
                    host -> Map.of(
                            "PORT", ports.get(host).toString(),
                            "SOCKET", socket.url(),
                            "READINGS", readings.toString(),
                            "PAGE", service.url("page"),
                            "KAFKA", brokers.kafka.uri("readings"),
                            "ONCE", once));
            for (int port : ports.values()) {
                Hosts.patiently()
                        .until(() -> EchoServer.post(
                                "http://127.0.0.1:" + port + "/", readings.toString(), Duration.ofMinutes(2)));
            }

            Hosts.patiently().ignoreExceptions().untilAsserted(() -> {
                assertSize(RunningFlow.lines(folder.resolve(HERE).resolve("out/changes.jsonl")), 4 * 20);
                assertSize(RunningFlow.lines(folder.resolve(HERE).resolve("out/fired.jsonl")), 1);
                both.assertSameFiles("out", 2);
            });
        }
    }

    @Test
    void aCheckpointOfRunResumesOnThreeNodesAndTheirsInRun() throws Exception {
        try (Plant plant = new Plant("resumed", folder, brokers)) {
            Path state = Hosts.stateOf(plant.flow);
            goOn(plant, Hosts.run(plant.flow, Map.of()));
            goOn(plant, Hosts.deploy(site, plant.flow, Map.of(), Optional.of(to -> StateArchive.write(state, to))));
            FoglineProcess.Outcome stop = NODES.get(2).command(folder, "stop", plant.name, "--state=" + state);
            assertThat(stop.status()).as(stop.err()).isZero();
            goOn(plant, Hosts.run(plant.flow, Map.of()));
        }
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static void goOn(Plant plant, Hosts.Started flow) throws IOException {
        try (flow) {
            plant.assertOutputGoesOn();
        }
    }

    /** Sends what raises one alarm, until it does. */
    private static void awaitSubscription(String host, List<String> alarms) {
        AtomicLong seconds = new AtomicLong();
        Hosts.patiently().until(() -> {
            Instant time = Instant.parse("2025-03-03T00:00:00Z").plusSeconds(seconds.addAndGet(2));
            brokers.publish(host + "-plant/a/probe", "{\"ts\":\"" + time + "\",\"device\":\"probe\",\"temp\":99}");
            return !alarms.isEmpty();
        });
    }

    private static List<String> withoutProbes(List<String> records) {
        return records.stream().filter(record -> !record.contains("probe")).toList();
    }

    private static List<String> posted(String host) {
        return Pattern.compile("\\{.*?}")
                .matcher(String.join("", service.postedTo("steps/" + host)))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
