package fogline.analytics.text;

import java.text.Normalizer;
import org.unbescape.html.HtmlEscape;

/** Leaves the text that a reader of a post sees. */
public final class Markup {
    // Normalizing sorts a run of accents, in a time that grows with the square of its length.
    private static final int LONGEST_PIECE = 1024;

    private Markup() {}

    /** Without tags and entities, and with plain letters for fancy ones. Not a parser: "a < b" and "<3" stay. */
    public static String plain(String post) {
        String text = post.indexOf('<') < 0 ? post : Tags.removedFrom(post);
        if (text.indexOf('&') >= 0) {
            text = HtmlEscape.unescapeHtml(text);
        }
        return text.length() <= LONGEST_PIECE ? normalized(text) : normalizedInPieces(text);
    }

    private static String normalized(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    private static String normalizedInPieces(String text) {
        StringBuilder whole = new StringBuilder(text.length());
        for (int start = 0; start < text.length(); ) {
            int end = endOfPiece(text, start);
            whole.append(normalized(text.substring(start, end)));
            start = end;
        }
        return whole.toString();
    }

    /** Nothing joins an ASCII or a Chinese character to what comes before it, so a cut there changes no result. */
    private static int endOfPiece(String text, int start) {
        if (text.length() - start <= LONGEST_PIECE) {
            return text.length();
        }
        int limit = start + LONGEST_PIECE;
        for (int at = limit; at > start; at--) {
            if (text.charAt(at) < 0x80 || Character.isIdeographic(text.charAt(at))) {
                return at;
            }
        }
        return Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    }
}
