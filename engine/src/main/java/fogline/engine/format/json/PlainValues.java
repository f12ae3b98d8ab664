package fogline.engine.format.json;

import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.engine.format.JsonStrings;
import fogline.engine.value.Numbers;

/**
 * Reads a run of values that are written in the usual way for their type, with one tight loop for each type.
 *
 * <p>Each method stops at the first row that needs more thought, such as a NULL or a number in quotes, and gives it.
 */
final class PlainValues {
    private PlainValues() {}

    static int read(Type.Kind kind, byte[] json, long[] spans, int from, int to, ColumnBuilder into) {
        return switch (kind) {
            case LONG -> longs(json, spans, from, to, (LongColumn.Builder) into);
            case DOUBLE -> doubles(json, spans, from, to, (DoubleColumn.Builder) into);
            case STRING -> strings(json, spans, from, to, (BytesColumn.Builder) into);
            case BOOLEAN -> booleans(json, spans, from, to, (BooleanColumn.Builder) into);
            default -> from;
        };
    }

    private static int longs(byte[] json, long[] spans, int from, int to, LongColumn.Builder into) {
        int row = from;
        for (; row < to && isNumber(json, spans[row]); row++) {
            into.add(Numbers.parseLong(json, Spans.start(spans[row]), Spans.end(spans[row])));
        }
        return row;
    }

    private static int doubles(byte[] json, long[] spans, int from, int to, DoubleColumn.Builder into) {
        int row = from;
        for (; row < to && isNumber(json, spans[row]); row++) {
            into.add(Numbers.parseDouble(json, Spans.start(spans[row]), Spans.end(spans[row])));
        }
        return row;
    }

    private static int strings(byte[] json, long[] spans, int from, int to, BytesColumn.Builder into) {
        for (int row = from; row < to; row++) {
            int start = Spans.start(spans[row]);
            int end = Spans.end(spans[row]);
            if (end == 0 || json[start] != '"' || !JsonStrings.isPlain(json, start, end)) {
                return row;
            }
            into.add(json, start + 1, end - 1);
        }
        return to;
    }

    private static int booleans(byte[] json, long[] spans, int from, int to, BooleanColumn.Builder into) {
        int row = from;
        // Of all JSON values, only true and false end in this letter.
        for (; row < to && spans[row] != 0 && json[Spans.end(spans[row]) - 1] == 'e'; row++) {
            into.add(json[Spans.start(spans[row])] == 't');
        }
        return row;
    }

    private static boolean isNumber(byte[] json, long span) {
        byte first = json[Spans.start(span)];
        return span != 0 && first <= '9' && first != '"';
    }
}
