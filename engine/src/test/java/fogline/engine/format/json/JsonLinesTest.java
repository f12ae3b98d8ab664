package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.JSONL;
import static fogline.engine.format.Reading.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Type;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Reading.Reject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
    private static final Declared V = field("v", Type.LONG);

    @Test
    void longKeepsAllItsDigits() {
        assertThat(read("{'v':9007199254740993}", V, field("text", Type.STRING).from("v"))
                        .rows())
                .containsExactly(row(9007199254740993L, "9007199254740993"));
    }

    @Test
    void listOfObjectsIsThatManyRecords() {
        Reading reading = read("[{'v':1},{'v':3}]\n[]\n[2, [{'v':5}]]\n[{'v':7},", V);

        assertThat(reading.values()).containsExactly(1L, 3L, 5L);
        assertThat(reading.origins()).startsWith("in:1 {\"v\":1}", "in:1 {\"v\":3}");
        assertThat(reading.rejects()).map(Reject::record).containsExactly("2", "[{\"v\":7},");
    }

    @Test
    void badLinesAreRejectedInOrderWithPlaceAndCause() {
        assertThat(read("{'v':1}\n{'v':'x'}\r\n\n{'v':NaN}\n{'v':1.5}\n{'v':2\nok\n{'v':3} 4", V)
                        .rejects())
                .containsExactly(
                        new Reject("in:2", "{\"v\":\"x\"}", "field \"v\": \"x\" is not a number"),
                        new Reject("in:4", "{\"v\":NaN}", "invalid JSON: it has no NaN or Infinity, so write null"),
                        new Reject("in:5", "{\"v\":1.5}", "field \"v\": \"1.5\" is not a whole number"),
                        new Reject(
                                "in:6",
                                "{\"v\":2",
                                "invalid JSON: expected a comma or } but found the end of the line"),
                        new Reject("in:7", "ok", "\"ok\" is not a JSON object"),
                        new Reject("in:8", "{\"v\":3} 4", "invalid JSON: expected the end of the line but found 4"));
    }

    @Test
    void blankLinesByteOrderMarksAndAnyLineBreakAreHarmless() {
        Reading reading = read("\uFEFF{'v':1}\r\n \r\n\t{'v':2} \r{'v':3}\n\uFEFF{'v':4}", V);

        assertThat(reading.values()).containsExactly(1L, 2L, 3L, 4L);
        assertThat(reading.rejects()).isEmpty();
    }

    @Test
    void missingKeyAndNullAreNullButAnEmptyStringIsAString() {
        assertThat(read("{'v':'23','s':''}\n{'s':null}\n{'v':'','s':[1, 2]}", V, field("s", Type.STRING))
                        .rows())
                .containsExactly(row(23L, ""), row(null, null), row(null, "[1, 2]"));
    }

    @Test
    void keysMatchInAnyCaseAndAnExactOneWins() {
        assertThat(read("{' V ':1}\n{'V':0,'v':2}\n{'v':3,'V':0}\n{'\\u0076':4}", V)
                        .values())
                .containsExactly(1L, 2L, 3L, 4L);
    }

    @Test
    void aRepeatedKeyGivesItsLastValueInAnyCase() {
        assertThat(read("{'v':0,'v':1}\n{'V':0,'V':2}\n{'v':3,'V':0}\n{'V':0,'v':4,'V':0}\n{'V':5,' v':0}", V)
                        .values())
                .containsExactly(1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void halfASurrogatePairInAKeyLosesNoRecord() {
        assertThat(read("{'\\ud83d*\\ude00':0,'v':1}", V).values()).containsExactly(1L);
    }

    @Test
    void fieldsThatDifferOnlyInCaseDoNotStandInForEachOther() {
        assertThat(read("{'V':1}", V, field("V", Type.LONG)).rows()).containsExactly(row(null, 1L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ENERGY.Power   | {'energy':{'POWER':7}}
            $.a.b          | {'a':{'b':7}}
            rx[1].rssi     | {'rx':[{'rssi':1},{'rssi':7}]}
            m[1][0]        | {'m':[[1],[7]]}
            pm2.5          | {'pm2':{'5':1},'pm2.5':7}
            air.pm2.5      | {'air':{'pm2.5':7}}
            a["b.c"].d     | {'a':{'b.c':{'d':7}}}
            temp [C]       | {'temp [C]':7}
            _id.$oid       | {'_id':{'$oid':7}}
            """)
    void pathReachesItsValue(String path, String line) {
        assertThat(read(line, V.from(path)).values()).containsExactly(7L);
    }

    @Test
    void pathsMaySpellTheirCommonStartDifferently() {
        assertThat(read(
                                "{'a':{'x':1,'y':2}}",
                                V.from("a.x"),
                                field("y", Type.LONG).from("A.y"))
                        .rows())
                .containsExactly(row(1L, 2L));
    }

    @Test
    void joinedKeysAndMetadataAreRead() {
        String line = "{\"Date\":\"2024-01-02\",\"Time\":\"03:04:05\"}";

        assertThat(read(
                                line,
                                field("t", Type.TIMESTAMP).from("Date", "Time"),
                                field("file", Type.STRING).from("$file"),
                                field("raw", Type.JSON).from("$raw"),
                                field("topic", Type.STRING).from("$topic"))
                        .rows())
                .containsExactly(row(Instant.parse("2024-01-02T03:04:05Z"), "in", line, null));
    }

    @Test
    void unusedFieldIsCheckedOnlyForSyntax() {
        Reading reading = read("{'v':1,'unused':'x'}\n{'v':2,'unused':x}", V, field("unused", Type.LONG));

        assertThat(reading.values()).containsExactly(1L);
        assertThat(reading.rejects()).map(Reject::where).containsExactly("in:2");
    }

    @Test
    void badElementLeavesNothingInTheNextArray() {
        assertThat(read("{'v':[1,'x']}\n{'v':[2]}", field("v", Type.arrayOf(Type.LONG)))
                        .values())
                .containsExactly(List.of(2L));
    }

    @Test
    void nestingIsLimited() {
        String lines = IntStream.of(127, 128, 20_000)
                .mapToObj(depth -> "{'v':1,'x':" + "[".repeat(depth) + "]".repeat(depth) + "}\n")
                .collect(Collectors.joining());

        assertThat(read(lines, V).rejects())
                .map(reject -> reject.where() + " " + reject.reason())
                .containsExactly(
                        "in:2 objects and arrays nest more than 128 deep",
                        "in:3 objects and arrays nest more than 128 deep");
    }

    @Test
    void longLineIsARejectThatNamesTheLimit() {
        byte[] lines = ("{\"x\":\"" + "x".repeat(5000) + "\"}\n{\"v\":1}").getBytes(UTF_8);

        Reading reading = Reading.of(JSONL, lines, 512, "2KiB", V);

        assertThat(reading.origins()).containsExactly("in:2 {\"v\":1}");
        assertThat(reading.rejects())
                .singleElement()
                .extracting(Reject::reason)
                .asString()
                .contains("2048", "max_record");
    }

    @Test
    void keysThatNeverRepeatAreStillRead() {
        String lines = IntStream.range(0, 6000)
                .mapToObj(i -> "{'k" + i + "':0,'v':" + i + "}\n")
                .collect(Collectors.joining());

        assertThat(read(lines, V).values())
                .isEqualTo(LongStream.range(0, 6000).boxed().toList());
    }

    @Test
    void keyThatNoRecordHasDrawsAWarning() {
        Declared[] fields = {
            V, field("tmep", Type.LONG), field("unused", Type.LONG).from("a.powr")
        };

        assertThat(read("{'temp':1,'a':{'power':2}}\n{'v':null}", fields).warnings())
                .containsExactly(
                        "no record has the key \"tmep\". Did you mean \"temp\"?",
                        "no record has the key \"a.powr\". Did you mean \"power\"?");
        assertThat(read("", fields).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {~  'v': 1~}       | format: json
            [~{'v':1}~]        | format: json
            [{'v':1},~{'v':2}] | format: json
            t;V~1;2            | format: csv
            """)
    void fileInAnotherFormatIsNamed(String text, String advice) {
        assertThatThrownBy(() -> read(text.replace('~', '\n'), V)).hasMessageContaining(advice);
    }

    @Test
    void gzipAndUtf16AreNamed() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        new GZIPOutputStream(packed).close();

        assertThatThrownBy(() -> Reading.of(JSONL, packed.toByteArray(), 99, "1KiB", V))
                .hasMessageContaining("gzip");
        for (Charset charset : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThatThrownBy(() -> Reading.of(JSONL, "{}\n".getBytes(charset), 99, "1KiB", V))
                    .hasMessageContaining("UTF-16");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "{'v':", "1,'v':2}", "booting, please wait", "[INFO] ready"})
    void badFirstLineIsOnlyAReject(String first) {
        assertThat(read(first + "\n{'v':1}", V).values()).containsExactly(1L);
    }

    private static Reading read(String text, Declared... fields) {
        return Reading.of(JSONL, text.replace('\'', '"'), fields);
    }
}
