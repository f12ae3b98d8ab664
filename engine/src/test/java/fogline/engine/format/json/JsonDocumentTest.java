package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Type;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Reading.Reject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonDocumentTest {
    private static final Declared V = field("v", Type.LONG);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'v':1},{'v':3}]",
                "{'v':1}{'v':3}",
                "[[{'v':1}],[[],[{'v':3}]]]",
                "[{'v':1}]\n[]\n{'v':3}\n",
                "\uFEFF[\r\n  {\r\n    'v': 1,\r\n    's': '}\\']\\\\'\r\n  },\r\n  {'v'\r\n:\r\n3}\r\n]\r\n",
                "[\n{\n'v':1,'a':\n{\n},'b':[\n{},\n{}]},\n{'v':3}]"
            })
    void everyLayoutGivesTheSameRecords(String text) {
        Reading reading = read(text);

        assertThat(reading.values()).containsExactly(1L, 3L);
        assertThat(reading.rejects()).isEmpty();
    }

    @Test
    void recordIsPlacedAtItsFirstLine() {
        assertThat(read("[\r\n{\r\n'v':1},\r\n{'v':2}]").origins())
                .containsExactly("in:2 {\r\n\"v\":1}", "in:4 {\"v\":2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'v':1}, 'a,b', {'v':3}]",
                "[{'v':1}, [2], {'v':3}]",
                "[{'v':1}, {'v':two}, {'v':3}]",
                "{'v':1}\n{'v':2,'s':'cut\n{'v':3}",
                "{'v':1}\nrestarting\n{'v':3}",
                "[\n  {'v':1},\n  {\n    'v':2\n  ,\n  {\n    'v':3\n  }\n]",
                "[\n  {'v':1},\n  {\n    'a':[\n      {'v':2}\n      {'v':2}\n    ]\n  },\n  {'v':3}\n]",
                "[{'v':1},{'v':3},{'v':",
                "[{'v':1},{'v':3}"
            })
    void damageCostsOneRejectAndNoOtherRecord(String text) {
        Reading reading = read(text);

        assertThat(reading.values()).containsExactly(1L, 3L);
        assertThat(reading.rejects()).hasSize(1);
    }

    @Test
    void limitAppliesToEachRecordAndNotToTheArray() {
        String small = "{\"v\":1},".repeat(1000);
        String text = "[" + small + "{\"x\":[" + "{\"v\":2},\n".repeat(500) + "1]}," + small + "{\"v\":\"x\"}]";

        Reading reading = Reading.of(JSON, text.getBytes(UTF_8), 700, "1KiB", V);

        assertThat(reading.values()).hasSize(2000).containsOnly(1L);
        assertThat(reading.rejects()).map(Reject::where).containsExactly("in:1", "in:501");
    }

    private static Reading read(String text) {
        return Reading.of(JSON, text.replace('\'', '"'), V);
    }
}
