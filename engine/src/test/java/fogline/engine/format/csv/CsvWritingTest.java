package fogline.engine.format.csv;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Type;
import fogline.api.io.Format;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Writing;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvWritingTest {
    private static final Format CSV = new CsvFormat();
    private static final Declared NOTE = field("note", Type.STRING);
    private static final Declared TEMP = field("temp", Type.DOUBLE);

    @Test
    void valueWithALineBreakAQuoteAndACommaReadsBackAsOneRecord() {
        List<List<Object>> rows = List.of(row("one\n\"two\", three", 1.5));
        String text = Writing.text(CSV, Map.of(), rows, NOTE, TEMP);
        assertThat(text).isEqualTo("note,temp\n\"one\n\"\"two\"\", three\",1.5\n");
        assertThat(Reading.of(CSV, text, NOTE, TEMP).rows()).isEqualTo(rows);
    }

    @Test
    void everyTypeReadsBackAndSoDoesARecordOfNulls() {
        Declared[] fields = Stream.concat(Type.SCALARS.stream(), Stream.of(Type.arrayOf(Type.STRING)))
                .map(type -> field(type.toString(), type))
                .toArray(Declared[]::new);
        List<List<Object>> rows = List.of(
                row(
                        true,
                        -9007199254740993L,
                        -1e-7,
                        "",
                        Instant.ofEpochSecond(5, 1),
                        null,
                        "{\"a\":[1,2]}",
                        row("x,y", null)),
                Collections.nCopies(8, null));
        assertThat(Reading.of(CSV, Writing.text(CSV, Map.of(), rows, fields), fields)
                        .rows())
                .isEqualTo(rows);
    }

    @Test
    void aRecordOfNullsReadsBackThoughItsLastFieldIsAString() {
        List<List<Object>> rows = List.of(Collections.nCopies(2, null));
        String text = Writing.text(CSV, Map.of(), rows, TEMP, NOTE);
        assertThat(text).isEqualTo("temp,note\n\"\",\n");
        assertThat(Reading.of(CSV, text, TEMP, NOTE).rows()).isEqualTo(rows);
    }

    @Test
    void formulasGetAnApostropheUnlessVerbatim() {
        List<List<Object>> rows = Stream.of("=1+1", "+1", "-2+3", "@SUM(A1)", "\tx", " =1", "-2.5", "a=b")
                .map(Reading::row)
                .toList();
        assertThat(Writing.text(CSV, Map.of(), rows, field("=name", Type.STRING))
                        .lines())
                .containsExactly("'=name", "'=1+1", "'+1", "'-2+3", "'@SUM(A1)", "'\tx", "' =1", "-2.5", "a=b");
        assertThat(Writing.text(CSV, Map.of("verbatim", "true", "header", "false"), rows.subList(0, 1), NOTE))
                .isEqualTo("=1+1\n");
    }

    @Test
    void decimalCommaBringsSemicolonsOrElseQuotes() {
        List<List<Object>> rows = List.of(row("v1.2", 1.5));
        assertThat(Writing.text(CSV, Map.of("decimal", ","), rows, NOTE, TEMP)).isEqualTo("note;temp\nv1.2;1,5\n");
        assertThat(Writing.text(CSV, Map.of("decimal", ",", "separator", ","), rows, NOTE, TEMP))
                .endsWith("v1.2,\"1,5\"\n");
        assertThat(Writing.text(new TsvFormat(), Map.of(), rows, NOTE, TEMP)).isEqualTo("note\ttemp\nv1.2\t1.5\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16"})
    void otherEncodingsAreWrittenAsTheJdkWouldWriteTheWholeText(String encoding) {
        assertThat(Writing.of(CSV, Map.of("encoding", encoding), List.of(row("é"), row("€")), NOTE))
                .isEqualTo("note\né\n€\n".getBytes(Charset.forName(encoding)));
    }

    @Test
    void letterThatTheEncodingLacksIsNeverReplaced() {
        assertThatThrownBy(() -> Writing.of(CSV, Map.of("encoding", "windows-1252"), List.of(row("a温")), NOTE))
                .hasMessageContaining("\"温\" cannot be written in windows-1252");
    }
}
