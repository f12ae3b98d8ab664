package fogline.connectors.kafka;

import static fogline.connectors.kafka.Cluster.times;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fogline.api.io.Pulse;
import fogline.api.io.Source;
import fogline.connectors.BrokerUri;
import fogline.connectors.RunningFlow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.TransactionState;
import org.junit.jupiter.api.Test;

class KafkaOutageTest extends WithCluster {
    @Test
    void aFlowRidesOutARestartOfTheBrokerAndNeverTakesItForSilence() throws Exception {
        cluster.create("in", 1);
        cluster.send("in", 0, times(1));
        String text =
                "steps: {in: {read: {uri: '%s', fields: {t: long}}}, out: {write: {uri: '%s', client: {transaction.timeout.ms: 2000}}}}"
                        .formatted(cluster.uri("in"), cluster.uri("out"));
        Path offline = Files.createDirectory(folder.resolve("offline"));
        Files.write(offline.resolve("in.jsonl"), List.of(times(1, 2, 3)));
        String startsOffline = "steps: {in: {read: {uri: in.jsonl, fields: {t: long}}}, out: {write: '%s'}}"
                .formatted(cluster.uri("late"));
        try (RunningFlow flow = RunningFlow.start(folder, text);
                Source source = Sources.open(folder, toFile("in", ""))) {
            flow.until(() -> cluster.values("out").size() == 1);
            Sources.untilPulse(source, pulse -> pulse.partitions().containsValue(Pulse.Status.CAUGHT_UP));
            cluster.stop();
            long downSince = System.nanoTime();
            try (RunningFlow other = RunningFlow.start(offline, startsOffline)) {
                Sources.untilPulse(source, pulse -> {
                    boolean whileDown = pulse.ticks() - downSince > 0;
                    assertThat(whileDown && !pulse.partitions().containsValue(Pulse.Status.DISCONNECTED))
                            .isFalse();
                    return whileDown;
                });
                flow.until(() -> flow.notices().toString().contains("does not answer"));
                cluster.restart();
                cluster.send("in", 0, times(2));
                flow.until(() -> cluster.values("out").size() >= 2);
                other.finish();
            }
        }
        assertThat(cluster.values("out")).containsExactly(times(1, 2));
        await().until(() -> cluster.values("late").equals(List.of(times(1, 2, 3))));
    }

    @Test
    void aTransactionThatTimedOutLeavesTheCountAndIsSentAgain() throws Exception {
        Topic topic = new Topic(
                new BrokerUri(
                        "kafka",
                        List.of(new BrokerUri.Server(
                                "127.0.0.1", Integer.parseInt(cluster.address().split(":", -1)[1]))),
                        Optional.empty(),
                        Optional.empty(),
                        "slow"),
                Optional.empty(),
                "PLAIN",
                Map.of("transaction.timeout.ms", "1500"));
        Clients clients = new Clients(topic);
        TopicRules rules = TopicRules.of(clients);
        Shipment first = new Transactions(clients, rules, "s");
        assertThat(first.start()).isEmpty();
        add(first, "1");
        first.complete(1);
        add(first, "2");
        await().atMost(Duration.ofSeconds(30))
                .until(() -> cluster.admin()
                                .describeTransactions(List.of("fogline-s"))
                                .description("fogline-s")
                                .get()
                                .state()
                        == TransactionState.COMPLETE_ABORT);
        assertThatThrownBy(() -> first.complete(2)).isInstanceOf(org.apache.kafka.common.KafkaException.class);
        first.close();

        Shipment second = new Transactions(clients, rules, "s");
        assertThat(second.start()).hasValue(1);
        add(second, "2");
        second.complete(2);
        second.close();
        await().until(() -> cluster.values("slow").equals(List.of("1", "2")));
    }

    private static void add(Shipment shipment, String value) {
        shipment.begin();
        shipment.add(new org.apache.kafka.clients.producer.ProducerRecord<>("slow", value.getBytes(UTF_8)), 0);
    }
}
