package fogline.engine.sample;

import fogline.engine.text.Typography;
import java.util.regex.Pattern;

/** What a cell looks like at a glance, which is enough to tell data from the lines above it. */
enum CellKind {
    EMPTY,
    NUMBER,
    TIME,
    TEXT;

    private static final Pattern DATE_OR_TIME = Pattern.compile(
            "(\\d{1,4}([-/.])\\d\\d?\\2\\d|\\d\\d?[-/ ]\\p{Alpha}{3,9}[-/ ]\\d|\\d\\d?:\\d\\d)[-+\\w/.: ]*(,\\d{3})?");

    static CellKind of(String written) {
        String cell = Typography.plain(written).strip();
        if (TypeGuess.meansNoValue(cell)) {
            return EMPTY;
        }
        return NumberGuess.looksLikeOne(cell)
                ? NUMBER
                : DATE_OR_TIME.matcher(cell).matches() ? TIME : TEXT;
    }

    boolean isMeasure() {
        return this == NUMBER || this == TIME;
    }
}
