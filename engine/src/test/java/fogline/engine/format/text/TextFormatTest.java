package fogline.engine.format.text;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Type;
import fogline.api.io.Format;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Writing;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TextFormatTest {
    private static final Format TEXT = new TextFormat();
    private static final Declared PAYLOAD = field("payload", Type.STRING);
    private static final Declared FILE = field("file", Type.STRING).from("$file");

    @Test
    void everyLineIsAPayloadAsItStands() {
        assertThat(Reading.of(TEXT, "\uFEFF \"a, b\" \r\n\nlast", PAYLOAD).values())
                .containsExactly(" \"a, b\" ", "", "last");
    }

    @Test
    void payloadMayHaveAnotherNameAndTypeBesideMetadata() {
        Reading reading = Reading.of(
                TEXT, "1.5\nwarm\n2\n", FILE, field("temp", Type.DOUBLE).from("payload"));
        assertThat(reading.rows()).containsExactly(row("in", 1.5), row("in", 2.0));
        assertThat(reading.rejects())
                .containsExactly(new Reading.Reject("in:2", "warm", "field \"temp\": \"warm\" is not a number"));
    }

    @Test
    void fileInUtf16IsRefusedSinceItsLaterLinesWouldPassForUtf8() {
        byte[] bytes = "a\nb\n".getBytes(StandardCharsets.UTF_16);
        assertThatThrownBy(() -> Reading.of(TEXT, Map.of(), bytes, 1, PAYLOAD))
                .hasMessageContaining("Set encoding: UTF-16");
    }

    @Test
    void lineThatIsNotUtf8NeedsItsEncodingNamed() {
        byte[] bytes = "é\n".getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Reading.of(TEXT, Map.of(), bytes, 1, PAYLOAD)
                        .rejects()
                        .get(0)
                        .reason())
                .contains("Set encoding");
        assertThat(Reading.of(TEXT, Map.of("encoding", "latin1"), bytes, 1, PAYLOAD)
                        .values())
                .containsExactly("é");
    }

    @Test
    void declaringColumnsPointsToCsv() {
        assertThatThrownBy(() -> Reading.of(TEXT, "", field("temp", Type.DOUBLE)))
                .hasMessageContaining("set format: csv");
    }

    @Test
    void thePayloadOrTheOnlyFieldIsWritten() {
        assertThat(Writing.text(TEXT, Map.of(), List.of(row("x", "a \"b\""), row("y", null)), FILE, PAYLOAD))
                .isEqualTo("a \"b\"\n\n");
        assertThat(Writing.text(TEXT, Map.of(), List.of(row(7L)), field("n", Type.LONG)))
                .isEqualTo("7\n");
        assertThatThrownBy(() -> Writing.text(TEXT, Map.of(), List.of(), FILE, field("n", Type.LONG)))
                .hasMessageContaining("have file, n");
    }
}
