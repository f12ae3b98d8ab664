package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MqttSourceTest extends WithMosquitto {
    @Test
    void wildcardsMatchAndAListIsManyRecordsAndABadMessageIsAReject() throws Exception {
        broker.start();
        try (RunningFlow flow = RunningFlow.start(folder, """
                name: wildcards
                steps:
                  in:
                    read:
                      uri: "%s"
                      fields: {v: long, topic: {type: string, from: $topic}}
                  out:
                    write: out.jsonl
                """.formatted(broker.uri("hall 1/+/#")))) {
            broker.awaitSubscriptions("hall 1/+/#", 1);
            broker.publish("hall 2/a/b", records(9, 9));
            broker.publish("hall 1/a/b", List.of("offline", "[{\"v\":1},{\"v\":3}]"));
            assertReads(flow, List.of("{\"v\":1,\"topic\":\"hall 1/a/b\"}", "{\"v\":3,\"topic\":\"hall 1/a/b\"}"));
            flow.until(() -> !flow.rejects().isEmpty());
            assertThat(flow.rejects()).singleElement().asString().contains("offline", "hall 1/a/b");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.1.1", "5"})
    void startsOfflineAndReturnsAfterABrokerThatKeptNothing(String version) throws Exception {
        try (RunningFlow flow = reading(broker.uri("t"), "version: " + version)) {
            awaitNotice(flow, "connection refused");
            broker.start();
            broker.awaitSubscriptions("t", 1);
            broker.publish("t", records(1, 1));
            assertReads(flow, records(1, 1));
            broker.close();
            awaitNotice(flow, "lost the MQTT broker");
            broker.start();
            broker.awaitSubscriptions("t", 1);
            broker.publish("t", records(2, 2));
            assertReads(flow, records(1, 2));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.1.1", "5"})
    void aRestartReadsWhatWasSentMeanwhileAndNoRetainedMessageAgain(String version) throws Exception {
        broker.start();
        broker.publish("t/kept", records(1, 1), "-r");
        try (RunningFlow flow = reading(broker.uri("t/#"), "version: " + version)) {
            assertReads(flow, records(1, 1));
        }
        broker.publish("t/a", records(2, 100));
        try (RunningFlow flow = reading(broker.uri("t/#"), "version: " + version)) {
            broker.awaitSubscriptions("t/#", 2);
            broker.publish("t/kept", records(101, 101), "-r");
            assertReads(flow, records(1, 101));
        }
    }

    @ParameterizedTest
    @CsvSource({"3.1.1, 1, 2000", "5, 1, 20000", "5, 0, 30000"})
    void aBurstArrivesWholeAndInOrder(String version, String quality, int count) throws Exception {
        broker.start();
        try (RunningFlow flow = reading(broker.uri("t"), "version: " + version)) {
            broker.awaitSubscriptions("t", 1);
            broker.publish("t", records(1, count), "-q", quality);
            assertReads(flow, records(1, count));
        }
    }

    @Test
    void aBrokerWithAShortQueueMaySendFarAheadOfTheAcknowledgements() throws Exception {
        broker.start("max_queued_messages 50");
        try (RunningFlow flow = reading(broker.uri("t"), "")) {
            broker.awaitSubscriptions("t", 1);
            broker.publish("t", records(1, 3000));
            assertReads(flow, records(1, 3000));
        }
    }

    @Test
    void aBacklogLargerThanItsMemoryAndItsSpoolArrivesOnce() throws Exception {
        broker.start();
        RunningFlow first = reading(broker.uri("t"), "spool: 4MiB");
        try (first) {
            broker.awaitSubscriptions("t", 1);
        }
        String padding = " ".repeat(100_000);
        broker.publish(
                "t", records(1, 200).stream().map(record -> record + padding).toList());
        try (RunningFlow flow = reading(broker.uri("t"), "spool: 4MiB")) {
            assertReads(flow, records(1, 200));
        }
    }

    @Test
    void aRefusalIsReportedEvenInTheMiddleOfAnOutage() throws Exception {
        try (RunningFlow flow = reading(broker.uri("t"), "")) {
            awaitNotice(flow, "connection refused");
            broker.start("allow_anonymous false");
            awaitNotice(flow, "it refused the user or password");
        }
    }

    @Test
    void aChosenClientIdBringsNothingOfItsEarlierTopics() throws Exception {
        broker.start();
        broker.run("mosquitto_sub -E -c -i gateway -q 1 -L " + broker.uri("old"));
        broker.publish("old", records(9, 9));
        try (RunningFlow flow = reading(broker.uri("new/+"), "client_id: gateway")) {
            broker.awaitSubscriptions("new/+", 1);
            broker.publish("new/a", records(1, 1));
            assertReads(flow, records(1, 1));
        }
    }

    @Test
    void anotherTopicOrADamagedSessionCannotResume() throws Exception {
        broker.start();
        broker.publish("t", records(1, 1), "-r");
        try (RunningFlow flow = reading(broker.uri("t"), "")) {
            assertReads(flow, records(1, 1));
        }
        assertThatThrownBy(() -> reading(broker.uri("other"), "")).hasMessageContaining("reading the topic \"t\"");
        try (Stream<Path> files = Files.walk(folder)) {
            Path session = files.filter(file -> file.endsWith("mqtt-session"))
                    .findFirst()
                    .orElseThrow();
            Files.writeString(session, Files.readString(session).replace("true", "false"));
        }
        assertThatThrownBy(() -> reading(broker.uri("t"), "")).hasMessageContaining("mqtt-session is damaged");
    }
}
