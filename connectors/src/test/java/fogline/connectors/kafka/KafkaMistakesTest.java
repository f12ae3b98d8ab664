package fogline.connectors.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.io.CannotResume;
import fogline.connectors.RunningFlow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaMistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            uri: 'kafka://127.0.0.1'                                   | must end in one topic
            uri: 'kafka://127.0.0.1/{t}'                               | must end in one topic
            uri: 'kafka://ann@127.0.0.1/a'                             | both "user" and "password"
            uri: 'kafka://127.0.0.1/a', key: tt                        | has no field "tt"
            uri: 'kafka://127.0.0.1/a', client: {linger.m: 1}          | Did you mean "linger.ms"?
            uri: 'kafka://127.0.0.1/a', client: {acks: 0}              | Fogline manages it
            uri: 'kafka://127.0.0.1/a', client: {compression.type: xz} | must be one of
            """)
    void aSinkIsCheckedBeforeAnythingRuns(String options, String message, @TempDir Path folder) {
        assertThatThrownBy(() -> RunningFlow.check(
                        folder,
                        "steps: {in: {read: {uri: in.jsonl, fields: {t: long}}}, out: {write: {" + options + "}}}"))
                .hasMessageContaining(message);
    }

    @Test
    void aPositionIsOnlyForItsOwnTopicAndVersion() throws Exception {
        byte[] position = new Offsets("a", "id", new long[] {3, 5}, new long[0]).toBytes();
        assertThat(Offsets.read(position, "a").next()).containsExactly(3, 5);
        assertThatThrownBy(() -> Offsets.read(position, "b"))
                .isInstanceOf(CannotResume.class)
                .hasMessageContaining("\"a\", not \"b\"");
        position[0]++;
        assertThatThrownBy(() -> Offsets.read(position, "a")).isInstanceOf(CannotResume.class);
    }
}
