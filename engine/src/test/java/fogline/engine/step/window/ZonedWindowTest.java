package fogline.engine.step.window;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZonedWindowTest {
    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin, 2025-03-28, 1",
        "Europe/Berlin, 2025-10-24, 1",
        "Europe/Berlin, 2025-10-24, 3",
        "America/Sao_Paulo, 2017-10-13, 1",
        "America/Sao_Paulo, 2018-02-16, 1",
        "America/Havana, 2024-11-01, 1",
        "Australia/Lord_Howe, 2025-04-04, 1",
        "Asia/Kathmandu, 2025-01-01, 1"
    })
    void daysRunFromMidnightToMidnight(ZoneId zone, LocalDate firstDay, int days) {
        Instant from = firstDay.atStartOfDay(zone).toInstant();
        Instant to = firstDay.plusDays(4).atStartOfDay(zone).toInstant();

        Result result = halfHours("size: " + days + "d, every: 1d, zone: " + zone, from, to);

        result.assertRows(firstDay.minusDays(days - 1)
                .datesUntil(firstDay.plusDays(4))
                .map(day -> {
                    Instant start = day.atStartOfDay(zone).toInstant();
                    Instant end = day.plusDays(days).atStartOfDay(zone).toInstant();
                    Duration filled = Duration.between(start.isAfter(from) ? start : from, end.isBefore(to) ? end : to);
                    return row(start, end, filled.toMinutes() / 30);
                })
                .toArray(List<?>[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "size: 1h, 2025-10-25T23:00:00Z, 2 2 2 2",
        "size: 1h, 2025-03-29T23:00:00Z, 2 2 2 2",
        "size: 2h, 2025-10-25T22:00:00Z, 4 6 4",
        "size: 2h, 2025-03-29T23:00:00Z, 4 2 4",
        "'size: 8h, offset: 6h', 2025-10-25T12:00:00Z, 16 18 16",
        "'size: 8h, offset: 6h', 2025-03-29T13:00:00Z, 16 14 16",
        "'size: 1d, offset: 150m', 2025-03-29T01:30:00Z, 47 47",
        "'size: 7d, offset: 4d', 2025-03-23T23:00:00Z, 334"
    })
    void windowsFollowBerlinsClocksThroughAChange(String options, Instant from, String halfHoursInEach) {
        List<List<Object>> expected = new ArrayList<>();
        Instant start = from;
        for (String count : halfHoursInEach.split(" ", -1)) {
            Instant end = start.plusSeconds(1_800 * Long.parseLong(count));
            expected.add(row(start, end, Long.parseLong(count)));
            start = end;
        }

        assertThat(halfHours(options + ", zone: Europe/Berlin", from, start).rows())
                .isEqualTo(expected);
    }

    @Test
    void hoursStartOnTheLocalHour() {
        Instant start = Instant.parse("2025-01-01T00:30:00Z");
        Instant end = start.plusSeconds(3_600);

        halfHours("size: 1h, zone: Asia/Kolkata", start, end).assertRows(row(start, end, 2));
    }

    private static Result halfHours(String options, Instant from, Instant to) {
        Rows rows = Rows.of("t: timestamp").time("t").lateness("0s");
        Stream.iterate(from, to::isAfter, time -> time.plusSeconds(1_800)).forEach(rows::row);
        Result result = StepHarness.step("window: {" + options + ", compute: {n: count(*)}}")
                .given(rows)
                .run();
        assertThat(result.rejects()).isEmpty();
        return result;
    }
}
