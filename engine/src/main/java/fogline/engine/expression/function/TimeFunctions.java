package fogline.engine.expression.function;

import fogline.api.data.Values;
import fogline.engine.value.BadValue;
import fogline.engine.value.Timestamps;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Functions of timestamps and intervals. */
final class TimeFunctions {
    private TimeFunctions() {}

    static void define(Definitions all) {
        for (DatePart part : DatePart.values()) {
            part.define(all);
        }
        all.addPrepared(
                "timezone(zone: string, time: timestamp) -> timestamp",
                "What clocks in a zone such as `'Europe/Berlin'` showed at the time. All other functions work in UTC.",
                preparation -> local(preparation, 1, 0));
        defineBuckets(all);
        defineNumbers(all);
        defineTexts(all);
    }

    private static void defineBuckets(Definitions all) {
        all.addPrepared(
                "date_trunc(unit: string, time: timestamp) -> timestamp",
                "The start of the `'second'`, `'minute'`, `'hour'`, `'day'`, `'week'`, `'month'`, `'quarter'` or `'year'`.",
                preparation -> {
                    Function<Row, Span> unit = preparation.read(0, Span::unit);
                    return row -> row.give(unit.apply(row).startOfBucket(row.whole(1)));
                });
        all.addPrepared(
                "date_diff|datediff(unit: string, start: timestamp, end: timestamp) -> long",
                "How many boundaries of this unit lie between the times.",
                preparation -> {
                    Function<Row, Span> unit = preparation.read(0, Span::unit);
                    return row -> row.give(unit.apply(row).between(row.whole(1), row.whole(2)));
                });
        all.add(
                "time_bucket(size: interval, time: timestamp) -> timestamp",
                "The start of the time's bucket, counted from Monday 3 January 2000.",
                row -> row.give(new Span(row.whole(0), false).startOfBucket(row.whole(1))));
        all.add(
                "time_bucket(size: months, time: timestamp) -> timestamp",
                "The start of the time's bucket, counted from January 2000.",
                row -> row.give(new Span(row.whole(0), true).startOfBucket(row.whole(1))));
    }

    private static void defineNumbers(Definitions all) {
        Body seconds = row -> row.give(Moments.seconds(row.whole(0)));
        all.add("epoch(time: timestamp) -> double", "The seconds since 1970.", seconds);
        all.add("epoch(length: interval) -> double", "The length in seconds.", seconds);
        defineEpoch(all, "epoch_ms", "epoch_ms|make_timestamp_ms", "milliseconds");
        defineEpoch(all, "epoch_us", "make_timestamp", "microseconds");
        defineEpoch(all, "epoch_ns", "make_timestamp_ns", "nanoseconds");
        Body ofSeconds = row -> row.give(Moments.ofSeconds(row.number(0)));
        all.add(
                "to_timestamp(seconds: double) -> timestamp",
                "The time this many seconds after the start of 1970.",
                ofSeconds);
        all.add(
                "make_timestamp(year: long, month: long, day: long, hour: long, minute: long, seconds: double) -> timestamp",
                "The time with these parts.",
                TimeFunctions::fromParts);
        all.add("to_seconds(count: double) -> interval", "This many seconds.", ofSeconds);
        for (String unit : List.of("milliseconds", "minutes", "hours", "days")) {
            all.add("to_" + unit + "(count: long) -> interval", "This many " + unit + ".", times(unit));
        }
    }

    private static void defineEpoch(Definitions all, String name, String inverse, String unit) {
        long nanos = Span.unit(unit).amount();
        all.add(
                name + "(time: timestamp) -> long",
                "The " + unit + " since 1970, rounded.",
                row -> row.give(Moments.rounded(row.whole(0), nanos)));
        all.add(
                name + "(length: interval) -> long",
                "The length in whole " + unit + ".",
                row -> row.give(row.whole(0) / nanos));
        all.add(
                inverse + "(" + unit + ": long) -> timestamp",
                "The time this many " + unit + " after the start of 1970.",
                times(unit));
    }

    private static void defineTexts(Definitions all) {
        all.addPrepared(
                "dayname(time: timestamp) -> string", "The day's name in English.", preparation -> formatted("%A"));
        all.addPrepared(
                "monthname(time: timestamp) -> string", "The month's name in English.", preparation -> formatted("%B"));
        all.addPrepared(
                "strftime(time: timestamp, format: string) -> string",
                "Writes a time with the codes `" + TimeFormat.CODES + "`. `%-d` and the like have no leading zero.",
                preparation -> formatted(preparation.read(1, TimeFormat::forWriting)));
        all.addPrepared(
                "strptime(text: string, format: string) -> timestamp",
                "Reads a time with those codes.",
                TimeFunctions::parsed);
        all.addPrepared(
                "try_strptime(text: string, format: string) -> timestamp",
                "`strptime`, but NULL where the text does not fit.",
                preparation -> Conversions.orNull(parsed(preparation)));
    }

    static Body local(Preparation preparation, int time, int zone) {
        Function<Row, ZoneId> zones = preparation.read(zone, TimeFunctions::zone);
        return row -> {
            long nanos = row.whole(time);
            ZoneOffset offset = zones.apply(row).getRules().getOffset(Instant.EPOCH.plusNanos(nanos));
            row.give(Math.addExact(nanos, offset.getTotalSeconds() * Values.NANOS_PER_SECOND));
        };
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw BadValue.of(name, "is not a time zone such as Europe/Berlin or +02:00");
        }
    }

    private static Body times(String unit) {
        long nanos = Span.unit(unit).amount();
        return row -> row.give(Math.multiplyExact(row.whole(0), nanos));
    }

    private static void fromParts(Row row) {
        int[] parts = new int[5];
        Arrays.setAll(parts, argument -> Math.toIntExact(row.whole(argument)));
        if (row.number(5) < 0 || row.number(5) >= 60) {
            throw new ArithmeticException();
        }
        long minute = Moments.nanos(LocalDate.of(parts[0], parts[1], parts[2]).atTime(parts[3], parts[4]));
        row.give(Math.addExact(minute, Moments.ofSeconds(row.number(5))));
    }

    private static Body formatted(String format) {
        DateTimeFormatter formatter = TimeFormat.forWriting(format);
        return formatted(row -> formatter);
    }

    private static Body formatted(Function<Row, DateTimeFormatter> format) {
        return row ->
                row.give(format.apply(row).format(Moments.calendar(row.whole(0)).atOffset(ZoneOffset.UTC)));
    }

    private static Body parsed(Preparation preparation) {
        Function<Row, DateTimeFormatter> format = preparation.read(1, TimeFormat::forReading);
        return row -> row.give(Timestamps.parse(row.text(0), format.apply(row), ZoneOffset.UTC));
    }
}
