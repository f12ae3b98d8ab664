package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.value.ByteSink;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What may stand before the decimals of a number. */
public enum DecimalMark {
    POINT,
    COMMA,
    EITHER;

    private static final Pattern WITH_COMMA = Pattern.compile("[-+]?\\d+,\\d+");

    /** Whether this is a number such as {@code 1,5}. */
    public static boolean hasComma(String text) {
        return WITH_COMMA.matcher(text).matches();
    }

    static DecimalMark of(@Nullable Character declared, Separator separator) {
        if (declared == null) {
            return separator.mark() == ';' ? EITHER : POINT;
        }
        return declared == ',' ? COMMA : POINT;
    }

    /** Whether this number has no other mark, nor one that leaves its size in doubt. */
    public boolean suits(String number) {
        byte[] text = number.getBytes(UTF_8);
        return this == EITHER
                ? !Thousands.mayBeMarked(text, 0, text.length)
                : number.indexOf(this == POINT ? ',' : '.') < 0;
    }

    /** Copies a number so that its decimal mark is a point, and no other mark passes for one. */
    void withPoint(byte[] text, int from, int to, ByteSink into) {
        for (int position = from; position < to; position++) {
            byte character = text[position];
            into.put(character == ',' ? '.' : character == '.' && this == COMMA ? ',' : character);
        }
    }

    /** What to add to the reason why this text is no number; empty if there is nothing to say. */
    String advice(String text) {
        if (hasComma(text) && this == POINT) {
            return ". If the comma is its decimal mark, set decimal: \",\". Thousands separators are not read";
        } else if (text.matches("[-+]?\\d+\\.\\d+") && this == COMMA) {
            return ", since decimal is \",\". Thousands separators are not read";
        } else if (text.matches("[-+]?\\d{1,3}(?:[.,'\\h]\\d{3}){1,6}(?:[.,]\\d+)?")) {
            return ". Thousands separators are not read, so save the file without them";
        }
        return text.chars().anyMatch(Character::isDigit) ? "" : ". If it means no value, add it to the field's nulls";
    }
}
