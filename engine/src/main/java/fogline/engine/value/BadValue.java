package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

/** A value that cannot be read or computed. The message is the reason: a phrase in lower case that shows the value. */
public final class BadValue extends RuntimeException {
    private static final int LONGEST_SHOWN = 60;

    public BadValue(String reason) {
        // Whole inputs may be bad, and nobody sees the stack trace.
        super(reason, null, false, false);
    }

    /** The reason is the text, in quotes, and then {@code problem}, such as "is not a number". */
    public static BadValue of(byte[] text, int from, int to, String problem) {
        int enough = Math.min(to - from, 4 * LONGEST_SHOWN + 1);
        return of(new String(text, from, enough, UTF_8), problem);
    }

    public static BadValue of(String text, String problem) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_SHOWN;
        String shown = cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "..." : text;
        return new BadValue("\"" + shown + "\" " + problem);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
