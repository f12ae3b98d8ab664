package fogline.engine.format.csv;

/** Tells when the point in a number such as 1.234 may stand between thousands, as it does where decimals follow a comma. */
final class Thousands {
    private static final int GROUP = 3;

    private Thousands() {}

    static boolean mayBeMarked(byte[] text, int from, int to) {
        int point = to - GROUP - 1;
        if (point <= from || text[point] != '.') {
            return false;
        }
        int first = afterSign(text, from);
        return point - first <= GROUP && text[first] != '0' && markOf(text, from, to) == '.';
    }

    /** Whether a row has a number such as 21.5, and none such as 21,5. */
    static boolean areRuledOutBy(Cells row) {
        boolean hasPoint = false;
        for (int cell = 0; cell < row.count(); cell++) {
            byte mark = markOf(row.bytes(cell), row.start(cell), row.end(cell));
            if (mark == ',') {
                return false;
            }
            hasPoint |= mark == '.' && !mayBeMarked(row.bytes(cell), row.start(cell), row.end(cell));
        }
        return hasPoint;
    }

    /** The one character that stands between the digits of a text; zero if it has none, or more. */
    private static byte markOf(byte[] text, int from, int to) {
        byte mark = 0;
        int first = from < to ? afterSign(text, from) : to;
        for (int at = first; at < to; at++) {
            if (text[at] < '0' || text[at] > '9') {
                if (mark != 0 || at == first || at == to - 1) {
                    return 0;
                }
                mark = text[at];
            }
        }
        return mark;
    }

    private static int afterSign(byte[] text, int from) {
        return text[from] == '-' || text[from] == '+' ? from + 1 : from;
    }
}
