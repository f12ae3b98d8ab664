package fogline.engine.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.Mistakes;
import fogline.api.option.Quantities;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these cases, an underscore stands for a no-break space and a slash for a line break. */
class LookalikesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            write: “out.csv”       | 1:8  | curly quotes
            nulls: [‘NA’]          | 1:9  | curly quotes
            by: [“a, b”]           | 1:6  | curly quotes
            name:_plant/steps: {}  | 1:1  | no-break space
            a: 1/b:_2/c: 3         | 2:1  | no-break space
            step:/  filter:_a > 1  | 2:3  | no-break space
            step:/__filter: a      | 2:1  | no-break space
            set: {a: 1,_b: 2}      | 1:12 | no-break space
            write: out.csv_        | 1:8  | no-break space
            a: {wait: 2,5s}        | 1:11 | decimal point
            a: 1/_/b: 2            | 2:1  | no-break space
            """)
    void whatOnlyLooksLikeYamlIsAMistakeWithItsPlaceAndCause(String text, String place, String cause) {
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("f.yaml:" + place + ":", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v: "“Hello”"       | “Hello”
            v: “Hi,” she said  | “Hi,” she said
            v: it’s 20_km      | it’s 20_km
            """)
    void textKeepsThem(String text, String value) {
        Setting read = Shapes.mapping(read(text)).find("v").orElseThrow();
        assertThat(Shapes.TEXT.read(read)).isEqualTo(typed(value));
    }

    @Test
    void aThousandsPointDoesNotMakeASmallNumber() {
        Map.of(
                        "6.000",
                        Quantities.COUNT,
                        "3.000",
                        Quantities.DECIMAL,
                        "2.500MB",
                        Quantities.SIZE,
                        "1.200 kbps",
                        Quantities.BANDWIDTH)
                .forEach((text, shape) ->
                        assertThatThrownBy(() -> shape.read(read(text))).hasMessageContaining("thousands separator"));
    }

    @Test
    void decimalsStayDecimals() {
        assertThat(Quantities.DECIMAL.read(read("1.125"))).isEqualTo(1.125);
        assertThat(Quantities.DECIMAL.read(read("0.500"))).isEqualTo(0.5);
        assertThat(Quantities.SIZE.read(read("2.50MB"))).isEqualTo(2_500_000);
        assertThat(Quantities.DURATION.read(read("2.000_ms"))).isEqualTo(2_000_000);
    }

    private static Setting read(String text) {
        return YamlDocument.read(Path.of("f.yaml"), typed(text), new Variables(Map.of(), Map.of()), new Mistakes())
                .root();
    }

    private static String typed(String text) {
        return text.replace('_', '\u00A0').replace('/', '\n');
    }
}
