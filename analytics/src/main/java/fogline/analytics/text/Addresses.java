package fogline.analytics.text;

/** Finds links, mentions and e-mail addresses, whose letters say nothing of a post's meaning. */
final class Addresses {
    private Addresses() {}

    /** Where the link or address that starts with the word from {@code start} to {@code end} ends, or -1 if it is none. */
    static int endOfLink(char[] text, int start, int end) {
        boolean link = switch (text[end]) {
            case ':' -> text[end + 1] == '/' && text[end + 2] == '/';
            case '@' -> isHost(text, end + 1, false);
            case '.' -> isHost(text, start, !isWww(text, start, end));
            default -> false;
        };
        if (!link) {
            return -1;
        }
        int at = end;
        while (text[at] > ' ' && text[at] < 0x7F) {
            at++;
        }
        return at;
    }

    /** Where the handle after an {@code @} ends. Those of Bluesky and Mastodon hold a host. */
    static int endOfHandle(char[] text, int start) {
        int at = start;
        while (isInName(text[at]) || ((text[at] == '.' || text[at] == '@') && isInName(text[at + 1]))) {
            at++;
        }
        return at;
    }

    static boolean isInName(char letter) {
        return Letters.isLatin(letter) || (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
    }

    private static boolean isWww(char[] text, int start, int end) {
        return end - start == 3
                && (text[start] | 0x20) == 'w'
                && text[start + 1] == text[start]
                && text[start + 2] == text[start];
    }

    /** Without its scheme only a path tells "example.com/a" from a missing space after a full stop. */
    private static boolean isHost(char[] text, int start, boolean needsPath) {
        int longestHost = 253;
        boolean dotted = false;
        int at = start;
        while (at - start < longestHost && (isInName(text[at]) || (text[at] == '.' && Letters.isLatin(text[at + 1])))) {
            dotted |= text[at++] == '.';
        }
        return dotted && (!needsPath || text[at] == '/');
    }
}
