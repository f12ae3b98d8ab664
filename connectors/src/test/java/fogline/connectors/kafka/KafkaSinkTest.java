package fogline.connectors.kafka;

import static fogline.connectors.kafka.Cluster.times;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.connectors.RunningFlow;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Catalog;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaSinkTest extends WithCluster {
    @Test
    void crashesNeitherLoseNorRepeatNorReorderAKeysRecords() throws Exception {
        int count = 30_000;
        cluster.create("from", 24);
        cluster.create("to", 5);
        String text = """
                steps:
                  in: {read: {uri: '%s', fields: {device: string, n: long}}}
                  out: {write: {uri: '%s', key: device}}
                """.formatted(cluster.uri("from"), cluster.uri("to"));
        SplittableRandom random = new SplittableRandom(7);
        int rounds = 6;
        for (int round = 0; round < rounds; round++) {
            cluster.send(IntStream.range(round * count / rounds, (round + 1) * count / rounds)
                    .mapToObj(n -> new ProducerRecord<>("from", "d" + n % 100, reading(n))));
            crashAfter(text, random.nextInt(100, 700));
        }
        try (RunningFlow flow = RunningFlow.start(folder, text)) {
            flow.until(() -> cluster.messages("to").size() >= count);
        }
        Map<String, List<String>> byKey = cluster.messages("to").stream()
                .collect(Collectors.groupingBy(
                        ConsumerRecord::key, Collectors.mapping(ConsumerRecord::value, Collectors.toList())));
        assertThat(byKey)
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .collect(Collectors.groupingBy(
                                n -> "d" + n % 100, Collectors.mapping(KafkaSinkTest::reading, Collectors.toList()))));
    }

    @Test
    void kcatReadsTheKeysAndRecordsOfATopicThatWasMissing() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(dir -> Files.isExecutable(Path.of(dir, "kcat"))),
                "kcat is not on the PATH");
        write("made", "key: t", times(1, 9007199254740993L));
        Process kcat = new ProcessBuilder(
                        "kcat", "-C", "-b", cluster.address(), "-t", "made", "-c", "2", "-q", "-f", "%k %s\\n")
                .start();
        assertThat(kcat.inputReader(UTF_8).lines())
                .containsExactly("1 {\"t\":1}", "9007199254740993 {\"t\":9007199254740993}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exactly_once", "at_least_once"})
    void aRecordThatTheTopicWouldRefuseIsARejectAndTheRestArrive(String guarantee) throws Exception {
        cluster.create(new NewTopic(guarantee, 1, (short) 1)
                .configs(Map.of("max.message.bytes", "1000", "cleanup.policy", "compact")));
        List<String> fitting = IntStream.range(0, 5)
                .mapToObj(n -> "{\"t\":\"" + String.valueOf(n).repeat(390) + "\"}")
                .toList();
        Files.write(
                folder.resolve("in.jsonl"),
                Stream.concat(Stream.of("{\"t\":\"" + "x".repeat(600) + "\"}", "{}"), fitting.stream())
                        .toList());
        try (RunningFlow flow = RunningFlow.start(
                folder, fromFile(guarantee, "key: t, guarantee: " + guarantee).replace("long", "string"))) {
            flow.finish();
            assertThat(flow.rejects())
                    .satisfiesExactly(
                            reject -> assertThat(reject).contains("takes at most 808"),
                            reject -> assertThat(reject).contains("no message without a key"));
        }
        org.awaitility.Awaitility.await().until(() -> cluster.values(guarantee).equals(fitting));
    }

    @Test
    void aCountThatHasExpiredCausesNeitherLossNorRepeats() throws Exception {
        cluster.create("before", 1);
        String text = "steps: {in: {read: {uri: '%s', fields: {t: long}}}, out: {write: '%s'}}"
                .formatted(cluster.uri("before"), cluster.uri("after"));
        for (int time = 1; time <= 2; time++) {
            cluster.send("before", 0, times(time));
            try (RunningFlow flow = RunningFlow.start(folder, text)) {
                String newest = times(time)[0];
                flow.until(() -> cluster.values("after").contains(newest));
            }
            List<String> groups = cluster.admin().listGroups().all().get().stream()
                    .map(group -> group.groupId())
                    .toList();
            assertThat(groups).isNotEmpty();
            cluster.admin().deleteConsumerGroups(groups).all().get();
        }
        assertThat(cluster.values("after")).containsExactly(times(1, 2));
    }

    private static String reading(int n) {
        return "{\"device\":\"d" + n % 100 + "\",\"n\":" + n + "}";
    }

    private void write(String topic, String options, String... lines) throws Exception {
        Files.write(folder.resolve("in.jsonl"), List.of(lines));
        RunningFlow.start(folder, fromFile(topic, options)).finish();
    }

    private static String fromFile(String topic, String options) {
        return "steps: {in: {read: {uri: in.jsonl, fields: {t: long}}}, out: {write: {uri: '%s', %s}}}"
                .formatted(cluster.uri(topic), options);
    }

    private void crashAfter(String text, int millis) throws Exception {
        DurableRun run = DurableRun.open(
                RunningFlow.check(folder, text),
                Catalog.installed().endpoints(),
                RunSettings.of(2, Duration.ofMillis(50)),
                notice -> {});
        Thread host = new Thread(new java.util.concurrent.FutureTask<>(() -> {
            try (run) {
                return run.await();
            }
        }));
        host.start();
        Thread.sleep(millis);
        run.run().abort();
        host.join();
    }
}
