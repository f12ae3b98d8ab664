package fogline.engine.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Values;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimestampsTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    private final SplittableRandom random = new SplittableRandom(12);

    @Test
    void timestampsAreWrittenAsTheJdkWritesThemAndReadBack() {
        LongStream.concat(
                        LongStream.of(Long.MIN_VALUE, -1, 0, Long.MAX_VALUE),
                        LongStream.generate(this::anyTime).limit(20_000))
                .forEach(nanos -> {
                    ByteSink sink = new ByteSink(0);
                    Timestamps.write(nanos, sink);
                    assertThat(sink).hasToString(Instant.EPOCH.plusNanos(nanos).toString());
                    assertThat(iso(sink.toString(), BERLIN)).isEqualTo(Instant.EPOCH.plusNanos(nanos));
                });
    }

    @Test
    void offsetsAndZonesAreAppliedAsTheJdkAppliesThem() {
        for (int i = 0; i < 10_000; i++) {
            Instant time = Instant.EPOCH.plusNanos(anyTime() / 2);
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(900 * random.nextInt(-72, 73));
            assertThat(iso(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atOffset(offset)), BERLIN))
                    .isEqualTo(time);
            LocalDateTime local = LocalDateTime.ofInstant(time, ZoneOffset.UTC);
            assertThat(iso(local.toString(), BERLIN))
                    .isEqualTo(local.atZone(BERLIN).toInstant());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-02-29                          | 2024-02-29T00:00:00Z
            2024-02-29 08:15                    | 2024-02-29T08:15:00Z
            2024-02-29t08:15:30,5z              | 2024-02-29T08:15:30.500Z
            2024-02-29 08:15:30 +0130           | 2024-02-29T06:45:30Z
            2024-02-29 08:15:30-02              | 2024-02-29T10:15:30Z
            2024-02-29 08:15:30 UTC             | 2024-02-29T08:15:30Z
            2024-02-29T08:15:30.1234567899Z     | 2024-02-29T08:15:30.123456789Z
            2024-02-29T24:00:00                 | 2024-03-01T00:00:00Z
            2016-12-31T23:59:60Z                | 2016-12-31T23:59:59Z
            """)
    void theUsualSpellingsAreRead(String text, Instant expected) {
        assertThat(iso(text, ZoneOffset.UTC)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2023-02-29              | is not a day in the calendar
            2024-01-01T25:00:00     | is not a time of day
            2024-01-01T24:00:01     | is not a time of day
            9999-12-31              | is outside the years
            31/01/2024              | is not an ISO 8601 timestamp
            2024-01-01T             | is not an ISO 8601 timestamp
            2024-01-01 18.00.00     | is not an ISO 8601 timestamp
            2024-01-01 18:00.5      | is not an ISO 8601 timestamp
            2024-01-01 06:00:00 PM  | is not an ISO 8601 timestamp
            2024-01-01T06:00+25:00  | is not an ISO 8601 timestamp
            """)
    void anythingElseIsRefused(String text, String problem) {
        assertThatThrownBy(() -> iso(text, ZoneOffset.UTC)).hasMessageStartingWith("\"" + text + "\" " + problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dd/MM/yyyy HH.mm.ss   | 10/03/2004 18.00.00      | 2004-03-10T17:00:00Z
            d MMM uuuu            | 1 JUL 2024               | 2024-06-30T22:00:00Z
            yyMMdd' yy'           | 991231 yy                | 1999-12-30T23:00:00Z
            M/d/yy h:mm a         | 7/1/24 6:05 pm           | 2024-07-01T16:05:00Z
            dd.MM.yyyy HH:mm XXX  | 01.07.2024 06:05 -01:00  | 2024-07-01T07:05:00Z
            """)
    void patternTakesTheZoneUnlessTheTextStatesOne(String pattern, String text, Instant expected) {
        assertThat(Timestamps.parse(text, Timestamps.pattern(pattern), BERLIN)).isEqualTo(Values.nanos(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dd/MM/yyyy        | 30/02/2024        | is not a real date
            dd/MM/yyyy        | 2024-02-01        | does not fit the pattern
            dd/MM/yyyy hh:mm  | 01/02/2024 06:00  | needs HH
            dd/MM/YYYY        | 01/02/2024        | needs a year (yyyy)
            """)
    void patternNeverMakesUpWhatTheTextDoesNotSay(String pattern, String text, String problem) {
        assertThatThrownBy(() -> Timestamps.parse(text, Timestamps.pattern(pattern), BERLIN))
                .hasMessageContaining(problem);
    }

    private long anyTime() {
        long nanos = random.nextLong();
        return nanos - nanos % Digits.POWERS_OF_TEN[random.nextInt(11)];
    }

    private static Instant iso(String text, ZoneId zone) {
        return Instant.EPOCH.plusNanos(Timestamps.parseIso(text, zone));
    }
}
