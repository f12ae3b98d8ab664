package fogline.analytics.text;

/** Tells the posts that {@link Markup#plain} is sure to leave as they are, which is much quicker than calling it. */
final class PlainText {
    private PlainText() {}

    static boolean isPlain(char[] post, int length) {
        for (int at = 0; at < length; at++) {
            char unit = post[at];
            if (unit < 0x80 ? unit == '<' || unit == '&' : !isNeverNormalized(unit)) {
                return false;
            }
        }
        return true;
    }

    /** Dashes, curly quotes, and the emoji from U+1F400 to U+1F7FF. The first half of a pair speaks for both. */
    private static boolean isNeverNormalized(char unit) {
        return (unit >= '–' && unit <= '—')
                || (unit >= '‘' && unit <= '„')
                || unit == 0xD83D
                || Character.isLowSurrogate(unit);
    }
}
