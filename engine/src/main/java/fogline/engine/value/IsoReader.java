package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Values;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Reads one ISO 8601 timestamp, from left to right. */
final class IsoReader {
    private static final int FRACTION_DIGITS = 9;
    private static final int LARGEST_OFFSET_HOURS = 18;

    private final byte[] text;
    private final int from;
    private final int to;
    private int at;

    IsoReader(byte[] text, int from, int to) {
        this.text = text;
        this.from = from;
        this.to = to;
        this.at = from;
    }

    long read(ZoneId zone) {
        skipSpaces();
        long seconds = epochDay() * Timestamps.SECONDS_PER_DAY;
        int nanos = 0;
        if (to - at > 1 && Digits.isDigit(text[at + 1]) && (skip('T') || skip(' ') || skip('t'))) {
            seconds += secondOfDay();
            nanos = text[at - 6] == ':' && (skip('.') || skip(',')) ? fraction() : 0;
        }
        skipSpaces();
        seconds = at == to ? inZone(seconds, zone) : seconds - offset();
        skipSpaces();
        if (at != to) {
            throw malformed();
        }
        try {
            return Values.nanos(seconds, nanos);
        } catch (ArithmeticException e) {
            throw BadValue.of(text, from, to, Timestamps.OUT_OF_RANGE);
        }
    }

    private long epochDay() {
        int year = 100 * pair() + pair();
        int month = pairAfter('-');
        int day = pairAfter('-');
        try {
            return LocalDate.of(year, month, day).toEpochDay();
        } catch (DateTimeException e) {
            throw BadValue.of(text, from, to, "is not a day in the calendar");
        }
    }

    private int secondOfDay() {
        int hour = pair();
        int minute = pairAfter(':');
        int second = skip(':') ? pair() : 0;
        boolean endOfDay = hour == 24 && minute == 0 && second == 0;
        boolean leapSecond = minute == 59 && second == 60;
        if ((hour > 23 && !endOfDay) || minute > 59 || (second > 59 && !leapSecond)) {
            throw BadValue.of(text, from, to, "is not a time of day");
        }
        return 3600 * hour + 60 * minute + Math.min(second, 59);
    }

    /** Digits beyond nanoseconds are dropped. */
    private int fraction() {
        int first = at;
        int value = 0;
        for (; at < to && Digits.isDigit(text[at]); at++) {
            value = at - first < FRACTION_DIGITS ? 10 * value + text[at] - '0' : value;
        }
        if (at == first) {
            throw malformed();
        }
        return value * (int) Digits.POWERS_OF_TEN[Math.max(0, FRACTION_DIGITS - (at - first))];
    }

    private int offset() {
        if (skip('Z') || skip('z') || skip("UTC") || skip("GMT")) {
            return 0;
        }
        boolean behind = skip('-');
        if (!behind && !skip('+')) {
            throw malformed();
        }
        int hours = pair();
        int minutes = skip(':') || (at < to && Digits.isDigit(text[at])) ? pair() : 0;
        if (hours > LARGEST_OFFSET_HOURS || minutes > 59) {
            throw malformed();
        }
        return (behind ? -60 : 60) * (60 * hours + minutes);
    }

    private static long inZone(long localSeconds, ZoneId zone) {
        return zone instanceof ZoneOffset fixed
                ? localSeconds - fixed.getTotalSeconds()
                : LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC)
                        .atZone(zone)
                        .toEpochSecond();
    }

    private int pairAfter(char mark) {
        if (!skip(mark)) {
            throw malformed();
        }
        return pair();
    }

    private int pair() {
        if (to - at < 2 || !Digits.isDigit(text[at]) || !Digits.isDigit(text[at + 1])) {
            throw malformed();
        }
        at += 2;
        return 10 * (text[at - 2] - '0') + text[at - 1] - '0';
    }

    private boolean skip(char character) {
        boolean found = at < to && text[at] == character;
        at += found ? 1 : 0;
        return found;
    }

    private boolean skip(String word) {
        boolean found = new String(text, at, Math.min(word.length(), to - at), UTF_8).equals(word);
        at += found ? word.length() : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < to && (text[at] == ' ' || text[at] == '\t')) {
            at++;
        }
    }

    private BadValue malformed() {
        return BadValue.of(text, from, to, "is not an ISO 8601 timestamp, such as 2025-03-30T08:15:00Z");
    }
}
