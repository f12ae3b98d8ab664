package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MqttSinkTest extends WithMosquitto {
    @ParameterizedTest
    @ValueSource(strings = {"3.1.1", "5"})
    void eachRecordIsAMessageInOrder(String version) throws Exception {
        broker.start();
        Path received = broker.subscribe("t", "%p");
        try (RunningFlow flow = writing(records(1, 3000), "long", "t", "version: " + version)) {
            flow.finish();
            assertFills(flow, received, records(1, 3000));
        }
    }

    @Test
    void aFieldStaysInItsLevelAndIsNoWildcard() throws Exception {
        broker.start();
        Path received = broker.subscribe("+/end", "%t");
        List<String> values = Stream.of(
                        "\"a/b\"", "\"#\"", "\"+\"", "\"$SYS\"", "\"\"", "null", "\"5% ü\\u0000\\uffff\"")
                .map(value -> "{\"v\":" + value + "}")
                .toList();
        try (RunningFlow flow = writing(values, "string", "{v}/end", "")) {
            assertFills(
                    flow,
                    received,
                    List.of(
                            "a%2Fb/end",
                            "%23/end", "%2B/end", "%24SYS/end", "_/end", "null/end", "5%25 ü%00%EF%BF%BF/end"));
        }
    }

    @Test
    void recordsWaitThroughARestartForABrokerThatWasDownAndKeepTheirIds() throws Exception {
        try (RunningFlow flow = writing(records(1, 3), "long", "t/{v}", "retain: true")) {
            awaitNotice(flow, "connection refused");
        }
        broker.start();
        try (RunningFlow flow = writing(List.of(), "long", "t/{v}", "retain: true")) {
            flow.finish();
            Path received = broker.subscribe("t/#", "%P %p");
            flow.until(() -> RunningFlow.lines(received).size() == 3);
            assertThat(RunningFlow.lines(received).stream().map(line -> line.replaceAll("^fogline-id:\\S+-", "")))
                    .containsExactlyInAnyOrder("0 {\"v\":1}", "1 {\"v\":2}", "2 {\"v\":3}");
        }
    }

    @Test
    void aMessageThatTheBrokerWillNeverTakeIsARejectAndTheRestGoOn() throws Exception {
        Path rules = Files.writeString(folder.resolve("rules"), "topic readwrite #\ntopic deny t/secret\n");
        broker.start("acl_file " + rules, "max_packet_size 1000");
        Path received = broker.subscribe("t/#", "%t");
        List<String> values = Stream.of("a", "secret", "x".repeat(2000), "y".repeat(70_000), "b")
                .map(value -> "{\"v\":\"" + value + "\"}")
                .toList();
        try (RunningFlow flow = writing(values, "string", "t/{v}", "")) {

            flow.finish();
            assertFills(flow, received, List.of("t/a", "t/b"));
            assertThat(flow.rejects())
                    .hasSize(3)
                    .anyMatch(reject -> reject.contains("not authorized"))
                    .anyMatch(reject -> reject.contains("larger than the broker allows"))
                    .anyMatch(reject -> reject.contains("longer than MQTT allows"));
        }
    }

    /** A flow from a file, which is left as it is if it is there already. */
    private RunningFlow writing(List<String> records, String type, String topic, String options) throws IOException {
        if (Files.notExists(folder.resolve("in.jsonl"))) {
            Files.write(folder.resolve("in.jsonl"), records);
        }
        return RunningFlow.start(folder, """
                name: writing
                steps:
                  in:
                    read: {uri: in.jsonl, fields: {v: %s}}
                  out:
                    write: {uri: "%s", %s}
                """.formatted(type, broker.uri(topic), options));
    }
}
