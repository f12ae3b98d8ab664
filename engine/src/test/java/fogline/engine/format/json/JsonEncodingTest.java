package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Type;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import fogline.engine.format.Writing;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class JsonEncodingTest {
    @Test
    void everyTypeIsWrittenOnOneLine() {
        List<Object> values = row(
                true,
                9007199254740993L,
                0.1,
                "é\"\n",
                Instant.ofEpochMilli(1500),
                new byte[] {1, 2},
                "{\n  \"a\": \" b\"\r\n}",
                row(1L, null));
        Declared[] fields = Stream.concat(Type.SCALARS.stream(), Stream.of(Type.arrayOf(Type.LONG)))
                .map(type -> field(type.toString(), type))
                .toArray(Declared[]::new);
        assertThat(Writing.text(Reading.JSONL, Map.of(), List.of(values, Collections.nCopies(8, null)), fields))
                .isEqualTo("""
                {"boolean":true,"long":9007199254740993,"double":0.1,"string":"é\\"\\n","timestamp":"1970-01-01T00:00:01.500Z",\
                "bytes":"AQI=","json":{"a": " b"},"array<long>":[1,null]}
                {"boolean":null,"long":null,"double":null,"string":null,"timestamp":null,"bytes":null,"json":null,"array<long>":null}
                """);
    }

    @Test
    void escapesAreWrittenWhereverTheyFallInAWord() {
        SplittableRandom random = new SplittableRandom(1);
        String characters = "\"\\\n\0 !é€aaaaaaaaaaaa";
        List<String> texts = Stream.generate(() -> random.ints(
                                random.nextInt(random.nextInt(100) == 0 ? 9000 : 30), 0, characters.length())
                        .mapToObj(index -> characters.substring(index, index + 1))
                        .collect(Collectors.joining()))
                .limit(3000)
                .toList();
        byte[] json = Writing.of(
                Reading.JSON, Map.of(), texts.stream().map(Reading::row).toList(), field("s", Type.STRING));
        assertThat(JsonMapper.shared().readValue(json, Object.class))
                .isEqualTo(texts.stream().map(text -> Map.of("s", text)).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 300})
    void jacksonReadsAnArrayOfAnyCharactersBack(int count) {
        List<String> texts = IntStream.range(0, count)
                .mapToObj(code -> Character.toString(code) + "😀")
                .toList();
        byte[] json = Writing.of(
                Reading.JSON, Map.of(), texts.stream().map(Reading::row).toList(), field("a\"b", Type.STRING));
        assertThat(JsonMapper.shared().readValue(json, Object.class))
                .isEqualTo(texts.stream().map(text -> Map.of("a\"b", text)).toList());
    }
}
