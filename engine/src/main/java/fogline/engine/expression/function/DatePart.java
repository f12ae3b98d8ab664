package fogline.engine.expression.function;

import java.time.LocalDateTime;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The numbers that make up a time. Each is also a function. */
public enum DatePart {
    YEAR("year", "The year."),
    QUARTER("quarter", "The quarter, 1 to 4."),
    MONTH("month", "The month, 1 to 12."),
    WEEK("week|weekofyear", "The ISO week, 1 to 53."),
    ISO_YEAR("isoyear", "The year that the ISO week belongs to."),
    DAY("day|dayofmonth", "The day of the month."),
    DAY_OF_YEAR("dayofyear", "The day of the year, from 1."),
    DAY_OF_WEEK("dayofweek|weekday", "The day of the week, from 0 for Sunday."),
    ISO_DAY_OF_WEEK("isodow", "The day of the week, from 1 for Monday."),
    HOUR("hour", "The hour, 0 to 23."),
    MINUTE("minute", "The minute, 0 to 59."),
    SECOND("second", "The second, 0 to 59."),
    MILLISECOND("millisecond", "The milliseconds since the start of the minute."),
    MICROSECOND("microsecond", "The microseconds since the start of the minute.");

    private final String names;
    private final String help;

    DatePart(String names, String help) {
        this.names = names;
        this.help = help;
    }

    public List<String> names() {
        return List.of(names.split("\\|", -1));
    }

    void define(Definitions all) {
        all.add(names + "(time: timestamp) -> long", help, row -> row.give(of(Moments.calendar(row.whole(0)))));
    }

    private long of(LocalDateTime time) {
        return switch (this) {
            case YEAR -> time.getYear();
            case QUARTER -> time.get(IsoFields.QUARTER_OF_YEAR);
            case MONTH -> time.getMonthValue();
            case WEEK -> time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            case ISO_YEAR -> time.get(IsoFields.WEEK_BASED_YEAR);
            case DAY -> time.getDayOfMonth();
            case DAY_OF_YEAR -> time.getDayOfYear();
            case DAY_OF_WEEK -> time.getDayOfWeek().getValue() % 7;
            case ISO_DAY_OF_WEEK -> time.getDayOfWeek().getValue();
            case HOUR -> time.getHour();
            case MINUTE -> time.getMinute();
            case SECOND -> time.getSecond();
            case MILLISECOND -> nanosOfMinute(time) / 1_000_000;
            case MICROSECOND -> nanosOfMinute(time) / 1_000;
        };
    }

    private static long nanosOfMinute(LocalDateTime time) {
        return time.toLocalTime().toNanoOfDay() % TimeUnit.MINUTES.toNanos(1);
    }
}
