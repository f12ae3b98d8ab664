package fogline.engine.format;

import static fogline.engine.format.Declared.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.engine.value.BadValue;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldReaderTest {
    private static final Declared TIME = field("t", Type.TIMESTAMP);

    @Test
    void spacesAreKeptOnlyInStrings() {
        assertThat(read(field("v", Type.DOUBLE), " 2.5\t")).isEqualTo(2.5);
        assertThat(read(field("v", Type.DOUBLE), " ")).isNull();
        assertThat(read(field("v", Type.STRING), " a ")).isEqualTo(" a ");
        assertThat(read(field("v", Type.STRING), "")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"true,true", "FALSE,false", "1,true", "0,false", "On,true", "off,false", "yes,true", "N,false"})
    void booleansAreReadAsDevicesWriteThem(String text, boolean value) {
        assertThat(read(field("v", Type.BOOLEAN), text)).isEqualTo(value);
    }

    @Test
    void nullsMatchTextAndEqualNumbers() {
        Declared number = field("v", Type.DOUBLE).nulls("-200", "?");

        assertThat(read(number, " ? ")).isNull();
        assertThat(read(number, "-200.0")).isNull();
        assertThat(read(number, "-200.1")).isEqualTo(-200.1);
        assertThat(read(field("v", Type.STRING).nulls("-200"), "-200.0")).isEqualTo("-200.0");
        assertThat(read(field("v", Type.LONG).nulls("9007199254740992"), "9007199254740993"))
                .isEqualTo(9007199254740993L);
    }

    @ParameterizedTest
    @CsvSource({
        "1700000000, SECONDS, 2023-11-14T22:13:20Z",
        "1700000000.123456789, SECONDS, 2023-11-14T22:13:20.123456789Z",
        "1.7e12, MILLISECONDS, 2023-11-14T22:13:20Z",
        "-1, MICROSECONDS, 1969-12-31T23:59:59.999999Z",
        "1e-999999999, SECONDS, 1970-01-01T00:00:00Z",
        "2024-01-02 03:04:05, SECONDS, 2024-01-02T03:04:05Z"
    })
    void timestampCountsItsUnitExactly(String text, TimeUnit unit, Instant time) {
        assertThat(read(TIME.unit(unit), text)).isEqualTo(time);
    }

    @Test
    void numberAsTimestampNeedsTheRightUnit() {
        assertThatThrownBy(() -> read(TIME, "1700000000")).hasMessageContaining("needs a unit");
        assertThatThrownBy(() -> read(TIME.unit(TimeUnit.SECONDS), "1700000000000"))
                .hasMessageContaining("unit right?");
        assertThatThrownBy(() -> read(TIME.unit(TimeUnit.SECONDS), "1e999999999"))
                .hasMessageContaining("unit right?");
    }

    @Test
    void zoneAppliesOnlyWhereTheTextStatesNone() {
        Declared berlin = TIME.zone("Europe/Berlin");

        assertThat(read(berlin.pattern("dd/MM/yyyy HH.mm.ss"), "10/03/2004 18.00.00"))
                .isEqualTo(Instant.parse("2004-03-10T17:00:00Z"));
        assertThat(read(berlin, "2004-03-10T18:00:00Z")).isEqualTo(Instant.parse("2004-03-10T18:00:00Z"));
    }

    @Test
    void cellsMayHoldJsonArraysAndBase64() {
        assertThat(read(field("v", Type.arrayOf(Type.LONG)), "[1, null, \"3\"]"))
                .isEqualTo(Arrays.asList(1L, null, 3L));
        assertThat(read(field("v", Type.JSON), " {\"a\": 1} ")).isEqualTo("{\"a\": 1}");
        assertThat(read(field("v", Type.BYTES), "AAH/")).isEqualTo(new byte[] {0, 1, -1});
        assertThatThrownBy(() -> read(field("v", Type.JSON), "{} x")).isInstanceOf(BadValue.class);
        assertThatThrownBy(() -> read(field("v", Type.arrayOf(Type.LONG)), "1")).hasMessage("\"1\" is not an array");
    }

    @Test
    void validUtf8IsWhatTheJdkDecodesWithoutLoss() {
        SplittableRandom random = new SplittableRandom(1);
        byte[] edges = HexFormat.of().parseHex("41414141417f808f909fa0bfc0c1c2dfe0e1edeff0f1f4f5ff");
        for (int i = 0; i < 100_000; i++) {
            byte[] bytes = new byte[random.nextInt(6)];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = edges[random.nextInt(edges.length)];
            }
            boolean lossless = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
            assertThat(Utf8.isValid(bytes, 0, bytes.length))
                    .as(HexFormat.of().formatHex(bytes))
                    .isEqualTo(lossless);
        }
    }

    private static Object read(Declared field, String text) {
        ColumnBuilder column = ColumnBuilder.of(field.type(), 1);
        byte[] bytes = text.getBytes(UTF_8);
        new FieldReader(field.build()).read(bytes, 0, bytes.length, column);
        return Values.get(field.type(), column.build(), 0);
    }
}
