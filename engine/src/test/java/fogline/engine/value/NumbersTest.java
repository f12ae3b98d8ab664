package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    private final SplittableRandom random = new SplittableRandom(11);

    @Test
    void longsOfEveryLengthAreWrittenAndReadAsTheJdkDoes() {
        LongStream edges =
                Arrays.stream(Digits.POWERS_OF_TEN).flatMap(power -> LongStream.of(power - 1, power, -power));
        LongStream others = random.longs(20_000).map(value -> value >> (value & 63));
        Stream.of(edges, others, LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE, 9007199254740993L))
                .flatMapToLong(values -> values)
                .forEach(value -> {
                    ByteSink sink = new ByteSink(0);
                    Numbers.write(value, sink);
                    assertThat(sink).hasToString(Long.toString(value));
                    assertThat(parseLong(sink.toString())).isEqualTo(value);
                });
    }

    @Test
    void decimalsAreReadAsTheJdkReadsThem() {
        for (int i = 0; i < 50_000; i++) {
            String text = (random.nextBoolean() ? "-" : "")
                    + digits(1 + random.nextInt(12))
                    + (random.nextInt(5) > 0 ? "." + digits(random.nextInt(12)) : "")
                    + (random.nextInt(8) == 0 ? "e" + random.nextInt(-330, 290) : "");
            assertThat(Double.valueOf(parseDouble(text))).as(text).isEqualTo(Double.valueOf(text));
        }
    }

    @Test
    void doublesAreWrittenWithTheFewestDigitsThatReadBack() {
        for (int i = 0; i < 30_000; i++) {
            double value = switch (i % 3) {
                case 0 -> Double.parseDouble(digits(1 + random.nextInt(10)) + "." + digits(random.nextInt(8)));
                case 1 -> (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(-8, 20));
                default -> Double.longBitsToDouble(random.nextLong(1L << 52, 0x7FF0_0000_0000_0000L));
            };
            String text = written(value);
            assertThat(Double.parseDouble(text)).as(text).isEqualTo(value);
            int fewer = new BigDecimal(text).stripTrailingZeros().precision() - 1;
            for (RoundingMode way : fewer > 0 ? List.of(RoundingMode.UP, RoundingMode.DOWN) : List.<RoundingMode>of()) {
                BigDecimal shorter = new BigDecimal(value).round(new MathContext(fewer, way));
                assertThat(Double.parseDouble(shorter.toString())).as(text).isNotEqualTo(value);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0",
                "-0.0",
                "20.0",
                "0.0001",
                "0.00012345678",
                "1.5e-07",
                "12345678.12345678",
                "1700000000000.0",
                "1e+16",
                "2e+23",
                "-1.7976931348623157e+308"
            })
    void onlyVeryLargeAndVerySmallDoublesHaveAnExponent(String text) {

        assertThat(written(Double.parseDouble(text))).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"12.0, 12", "1e3, 1000", "+7, 7", "' 0071 ', 71", "9007199254740993.000, 9007199254740993"})
    void longMayBeSpelledAsAnyNumberThatIsWhole(String text, long expected) {
        assertThat(parseLong(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "1.5, is not a whole number",
        "1e-999999999, is not a whole number",
        "9223372036854775808, does not fit a long",
        "1e999999999, does not fit a long"
    })
    void longIsNeverRounded(String text, String problem) {
        assertThatThrownBy(() -> parseLong(text)).hasMessage("\"" + text + "\" " + problem);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "-",
                ".",
                "--1",
                "1.2.3",
                "1 2",
                "1e",
                "e5",
                "5f",
                "0x10",
                "NaN",
                "Infinity",
                "1,5",
                "１２"
            })
    void otherTextIsNoNumber(String text) {
        assertThatThrownBy(() -> parseLong(text)).hasMessage("\"" + text + "\" is not a number");
        assertThatThrownBy(() -> parseDouble(text)).hasMessage("\"" + text + "\" is not a number");
    }

    @Test
    void numbersPastTheLimitsAreRefusedAndShownInPart() {
        assertThatThrownBy(() -> parseDouble("1e400")).hasMessage("\"1e400\" is too large for a double");
        assertThatThrownBy(() -> parseLong("1".repeat(5000)))
                .hasMessageStartingWith("\"" + "1".repeat(60) + "...\" is longer than");
    }

    private String digits(int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private static String written(double value) {
        ByteSink sink = new ByteSink(0);
        Numbers.write(value, sink);
        return sink.toString();
    }

    private static long parseLong(String text) {
        byte[] amidDigits = ("9" + text + "9.999999").getBytes(UTF_8);
        return Numbers.parseLong(amidDigits, 1, amidDigits.length - 8);
    }

    private static double parseDouble(String text) {
        byte[] amidDigits = ("9" + text + "9.999999").getBytes(UTF_8);
        return Numbers.parseDouble(amidDigits, 1, amidDigits.length - 8);
    }
}
