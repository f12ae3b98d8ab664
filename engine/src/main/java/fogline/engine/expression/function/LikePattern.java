package fogline.engine.expression.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.value.BadValue;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A pattern of LIKE, matched against UTF-8. */
final class LikePattern {
    private static final int ANY_RUN = 256;
    private static final int ANY_ONE = 257;

    /** Each is a byte to be matched, or one of the two wildcards. */
    private final int[] steps;

    private LikePattern(String pattern, int escape, boolean anyCase) {
        IntStream.Builder found = IntStream.builder();
        boolean escaped = false;
        for (int character : pattern.codePoints().toArray()) {
            if (!escaped && character == escape) {
                escaped = true;
            } else if (!escaped && (character == '%' || character == '_')) {
                found.add(character == '%' ? ANY_RUN : ANY_ONE);
            } else {
                for (byte part : Character.toString(anyCase ? Character.toLowerCase(character) : character)
                        .getBytes(UTF_8)) {
                    found.add(part);
                }
                escaped = false;
            }
        }
        if (escaped) {
            throw BadValue.of(pattern, "ends with the escape character");
        }
        steps = found.build().toArray();
    }

    static Body body(Preparation preparation, boolean anyCase) {
        int escape = preparation.readConstant(2, LikePattern::escape);
        Function<Row, LikePattern> pattern = preparation.read(1, text -> new LikePattern(text, escape, anyCase));
        if (!anyCase) {
            return row -> row.give(pattern.apply(row).matches(row.bytes(0).bytes(), row.start(0), row.end(0)));
        }
        return row -> {
            byte[] text = Texts.map(row.text(0), Character::toLowerCase).getBytes(UTF_8);
            row.give(pattern.apply(row).matches(text, 0, text.length));
        };
    }

    private static int escape(String text) {
        if (Texts.length(text) > 1) {
            throw BadValue.of(text, "is not a single character");
        }
        return text.isEmpty() ? -1 : text.codePointAt(0);
    }

    /** Only the latest run is ever lengthened, so the time is at most the product of the two lengths. */
    private boolean matches(byte[] text, int from, int to) {
        int at = from;
        int step = 0;
        int afterRun = -1;
        int runEnd = from;
        while (at < to) {
            int wanted = step < steps.length ? steps[step] : Integer.MAX_VALUE;
            if (wanted == ANY_RUN) {
                afterRun = ++step;
                runEnd = at;
            } else if (wanted == ANY_ONE || wanted == text[at]) {
                at += wanted == ANY_ONE ? width(text[at]) : 1;
                step++;
            } else if (afterRun >= 0) {
                runEnd += width(text[runEnd]);
                at = runEnd;
                step = afterRun;
            } else {
                return false;
            }
        }
        while (step < steps.length && steps[step] == ANY_RUN) {
            step++;
        }
        return step == steps.length;
    }

    /** The bytes in the character that starts with this one. */
    private static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
    }
}
