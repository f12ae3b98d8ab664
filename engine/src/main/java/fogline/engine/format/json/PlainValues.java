package fogline.engine.format.json;

import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.engine.format.JsonStrings;
import fogline.engine.value.Numbers;
import fogline.engine.value.Timestamps;
import java.time.ZoneId;

/**
 * Reads a run of values that are written in the usual way for their type, with one tight loop for each type.
 *
 * <p>Each method stops at the first row that needs more thought, such as a NULL or a number in quotes, and gives it.
 */
record PlainValues(byte[] json, long[] spans, int to, boolean mayHaveEscapes) {
    private static final int SHORTEST_DATE = "2025-03-30".length();

    int read(DeclaredField field, Type.Kind kind, int from, ColumnBuilder into) {
        return switch (kind) {
            case LONG -> longs(from, (LongColumn.Builder) into);
            case DOUBLE -> doubles(from, (DoubleColumn.Builder) into);
            case STRING -> strings(from, (BytesColumn.Builder) into);
            case BOOLEAN -> booleans(from, (BooleanColumn.Builder) into);
            case TIMESTAMP ->
                field.pattern() == null && !mayHaveEscapes
                        ? isoTimes(field.zone(), from, (LongColumn.Builder) into)
                        : from;
            default -> from;
        };
    }

    private int longs(int from, LongColumn.Builder into) {
        int row = from;
        for (; row < to && isNumber(spans[row]); row++) {
            into.add(Numbers.parseLong(json, Spans.start(spans[row]), Spans.end(spans[row])));
        }
        return row;
    }

    private int doubles(int from, DoubleColumn.Builder into) {
        int row = from;
        for (; row < to && isNumber(spans[row]); row++) {
            into.add(Numbers.parseDouble(json, Spans.start(spans[row]), Spans.end(spans[row])));
        }
        return row;
    }

    private int strings(int from, BytesColumn.Builder into) {
        for (int row = from; row < to; row++) {
            int start = Spans.start(spans[row]);
            int end = Spans.end(spans[row]);
            if (end == 0 || json[start] != '"' || (mayHaveEscapes && !JsonStrings.isPlain(json, start, end))) {
                return row;
            }
            into.add(json, start + 1, end - 1);
        }
        return to;
    }

    private int isoTimes(ZoneId zone, int from, LongColumn.Builder into) {
        int row = from;
        for (; row < to && startsWithDate(spans[row]); row++) {
            into.add(Timestamps.parseIso(json, Spans.start(spans[row]) + 1, Spans.end(spans[row]) - 1, zone));
        }
        return row;
    }

    /** Whether it is a string with the two dashes of an ISO date, which no number has. */
    private boolean startsWithDate(long span) {
        int start = Spans.start(span);
        return Spans.end(span) - start > SHORTEST_DATE
                && json[start] == '"'
                && json[start + 5] == '-'
                && json[start + 8] == '-';
    }

    private int booleans(int from, BooleanColumn.Builder into) {
        int row = from;
        // Of all JSON values, only true and false end in this letter.
        for (; row < to && spans[row] != 0 && json[Spans.end(spans[row]) - 1] == 'e'; row++) {
            into.add(json[Spans.start(spans[row])] == 't');
        }
        return row;
    }

    private boolean isNumber(long span) {
        byte first = json[Spans.start(span)];
        return span != 0 && first <= '9' && first != '"';
    }
}
