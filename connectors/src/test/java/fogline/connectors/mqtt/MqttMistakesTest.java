package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MqttMistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/b          | mqtt://localhost/a/b             | true
            a/+          | mqtt://127.0.0.1:1883/a/{device} | true
            a/#          | mqtt://localhost/a               | true
            a/unit-7     | mqtt://localhost/a/unit-{device} | true
            $share/g/a/# | mqtt://localhost/a/b/c           | true
            a/b          | mqtt://localhost/a/unit-{device} | false
            a/+          | mqtt://localhost/a/b/c           | false
            a/+/c        | mqtt://localhost/a/b             | false
            +/b          | mqtt://localhost/$own/b          | false
            a/b          | mqtt://localhost:1884/a/b        | false
            a/b          | kafka://localhost:1883/a         | false
            """)
    void aSinkThatFeedsItsOwnSourceDrawsAWarning(String filter, String written, boolean loops, @TempDir Path folder) {
        String flow = """
                steps:
                  in: {read: {uri: "mqtt://localhost/%s", fields: {device: string}}}
                  some: {filter: device <> 'x'}
                  out: {write: "%s"}
                  other: {read: "simulate:"}
                  no_loop: {write: "%2$s"}
                """.formatted(filter, written);

        assertThat(RunningFlow.check(folder, flow).warnings())
                .hasSize(loops ? 1 : 0)
                .allMatch(warning -> warning.startsWith("\"out\" writes to a topic that \"in\" reads"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read  | mqtt://localhost                  |                | needs a topic
            read  | mqtt://localhost/a/#/b            |                | whole of a topic's last level
            read  | mqtt://localhost/a+/b             |                | must be a whole level
            read  | mqtt://localhost/$share/group     |                | $share/GROUP/TOPIC
            read  | mqtt://localhost:70000/a          |                | from 1 to 65535
            read  | mqtt:///a                         |                | mqtt://HOST:PORT/TOPIC
            read  | mqtt://localhost:1,localhost:2/a  |                | one broker
            read  | mqtt://anna:sec/ret@localhost/a   |                | as %2F
            read  | mqtt://anna:sec%ret@localhost/a   |                | as %25
            read  | mqtt://localhost/a                | password: sec  | needs a "user"
            read  | mqtt://localhost/a                | ca: ca.pem     | Start it with mqtts://
            read  | mqtts://localhost/a               | certificate: c | go together
            write | mqtt://localhost/a/#              |                | cannot hold the wildcards
            write | mqtt://localhost/a/{devcie}       |                | Did you mean "device"
            """)
    void aMistakeIsFoundBeforeAnythingRuns(
            String verb, String uri, @Nullable String options, String message, @TempDir Path folder) {
        String step = "%s: {uri: \"%s\", %s%s}"
                .formatted(verb, uri, verb.equals("read") ? "fields: {v: long}, " : "", Objects.toString(options, ""));
        String flow = verb.equals("read")
                ? "{name: f, steps: {in: {" + step + "}, out: {write: out.jsonl}}}"
                : "{name: f, steps: {in: {read: \"simulate:\"}, out: {" + step + "}}}";
        assertThatThrownBy(() -> RunningFlow.check(folder, flow))
                .hasMessageContaining(message)
                .hasMessageNotContaining("sec");
    }
}
