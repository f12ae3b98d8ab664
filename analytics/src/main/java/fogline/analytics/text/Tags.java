package fogline.analytics.text;

import java.util.Locale;
import java.util.Set;

/** Takes HTML's tags out of a post. It is no parser: a post may be plain text, where "a < b", "<3" and "<sigh>" must stay. */
final class Tags {
    // Mastodon puts these in the middle of hashtags, mentions and links, so they must not part words.
    private static final Set<String> INLINE =
            Set.of("a span b i u s em strong del code mark small sub sup font".split(" ", -1));
    private static final Set<String> BLOCKS = Set.of("""
            p br hr div pre blockquote ul ol li dl dt dd h1 h2 h3 h4 h5 h6 table thead tbody tr td th img html head body \
            title section article header footer figure figcaption""".split(" ", -1));
    private static final Set<String> HIDDEN = Set.of("script", "style");

    private Tags() {}

    static String removedFrom(String post) {
        StringBuilder text = new StringBuilder(post.length());
        int copied = 0;
        for (int open = post.indexOf('<'); open >= 0; open = post.indexOf('<', Math.max(copied, open + 1))) {
            int start = post.startsWith("</", open) ? open + 2 : open + 1;
            int afterName = endOfName(post, start);
            String name = post.substring(start, afterName).toLowerCase(Locale.ROOT);
            int end = post.startsWith("<!--", open) ? after(post, open, "-->") : endOfTag(post, name, afterName);
            if (end >= 0) {
                text.append(post, copied, open).append(INLINE.contains(name) ? "" : " ");
                copied = HIDDEN.contains(name) && start == open + 1 ? after(post, end, "</" + name + ">") : end;
            }
        }
        return text.append(post, copied, post.length()).toString();
    }

    private static int endOfName(String post, int start) {
        int end = start;
        while (end < post.length()
                && (Letters.isLatin(post.charAt(end)) || (end > start && Character.isDigit(post.charAt(end))))) {
            end++;
        }
        return end;
    }

    /** A tag has a known name and nothing else, or any name and attributes. Gives -1 for other text. */
    private static int endOfTag(String post, String name, int afterName) {
        boolean bare = true;
        boolean attributes = false;
        boolean quoted = false;
        for (int at = afterName; !name.isEmpty() && at < post.length() && post.charAt(at) != '<'; at++) {
            char letter = post.charAt(at);
            if (letter == '>' && !quoted) {
                boolean known = INLINE.contains(name) || BLOCKS.contains(name) || HIDDEN.contains(name);
                return (bare ? known : attributes && Character.isWhitespace(post.charAt(afterName))) ? at + 1 : -1;
            }
            quoted ^= letter == '"';
            attributes |= letter == '=';
            bare &= letter == ' ' || letter == '/';
        }
        return -1;
    }

    /** Just after the next such mark in any letter case, or at the end if there is none. */
    private static int after(String post, int from, String mark) {
        for (int at = post.indexOf(mark.charAt(0), from); at >= 0; at = post.indexOf(mark.charAt(0), at + 1)) {
            if (post.regionMatches(true, at, mark, 0, mark.length())) {
                return at + mark.length();
            }
        }
        return post.length();
    }
}
