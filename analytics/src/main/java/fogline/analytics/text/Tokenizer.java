package fogline.analytics.text;

import fogline.analytics.text.Letters.Role;
import java.util.Arrays;

/** Cuts posts into tokens, so that the many ways to write one thing meet. For one thread. */
final class Tokenizer {
    // Spaces after the text, so that looking ahead needs no check.
    private static final int PADDING = 3;
    private static final int STRETCH = 3;
    private static final int SHORTEST_SHOUT = 3;

    private final Ratings ratings;
    private char[] text = new char[512];

    Tokenizer(Ratings ratings) {
        this.ratings = ratings;
    }

    /** Gives false if the post is blank. One that holds only a link has no tokens either, but is not blank. */
    boolean split(String post, Tokens tokens) {
        int length = load(post);
        if (!PlainText.isPlain(text, length)) {
            length = load(Markup.plain(post));
        }
        tokens.clear(length);
        boolean written = false;
        for (int at = 0; at < length; ) {
            int letter = letterAt(at);
            Role role = Letters.role(letter);
            if (role == Role.SPACE || role == Role.INVISIBLE) {
                at += Character.charCount(letter);
                continue;
            }
            written = true;
            if (role == Role.WORD) {
                at = wordOrLink(at, tokens);
            } else if (role == Role.SINGLE) {
                tokens.append(letter);
                tokens.close(Character.isLetter(letter) ? 0 : Tokens.FACE);
                at += Character.charCount(letter);
            } else if (startsMention(at)) {
                at = Addresses.endOfHandle(text, at + 1);
            } else {
                at = startsHashtag(at) ? hashtag(at + 1, tokens) : marks(at, tokens);
            }
        }
        return written;
    }

    private int load(String post) {
        int length = post.length();
        if (text.length < length + PADDING) {
            text = new char[length + PADDING];
        }
        post.getChars(0, length, text, 0);
        Arrays.fill(text, length, length + PADDING, ' ');
        return length;
    }

    private int wordOrLink(int start, Tokens tokens) {
        int end = simpleWord(start, tokens);
        if (end >= 0) {
            return end;
        }
        end = word(start, text.length, tokens);
        int endOfLink = Addresses.endOfLink(text, start, end);
        if (endOfLink < 0) {
            return end;
        }
        tokens.removeLast();
        return endOfLink;
    }

    /**
     * A short cut for most words: a to z, with no capital but the first, no stretch, and a space after it. It gives the
     * word's end, or -1 if it is another kind.
     */
    private int simpleWord(int start, Tokens tokens) {
        if (!Letters.isLatin(text[start])) {
            return -1;
        }
        int at = start;
        int letter = Letters.lowerCase(text[start]);
        int previous = -1;
        int beforeThat = -1;
        while (letter >= 'a' && letter <= 'z' && ((letter ^ previous) | (letter ^ beforeThat)) != 0) {
            tokens.append(letter);
            beforeThat = previous;
            previous = letter;
            letter = text[++at];
        }
        if (letter != ' ') {
            tokens.shorten(at - start);
            return -1;
        }
        tokens.close(0);
        return at;
    }

    /** #BestDayEver and #best_day_ever are three words. */
    private int hashtag(int start, Tokens tokens) {
        int end = word(start, text.length, tokens);
        tokens.removeLast();
        int from = start;
        for (int at = start + 1; at < end; at++) {
            boolean afterAcronym = Character.isUpperCase(text[at - 1]) && Character.isLowerCase(text[at + 1]);
            if (Character.isUpperCase(text[at]) && (Character.isLowerCase(text[at - 1]) || afterAcronym)) {
                word(from, at, tokens);
                from = at;
            }
        }
        return word(from, end, tokens);
    }

    /** "goooood" is "good" and "loooove" is "love": a stretch is two letters if that makes a rated word, or else one. */
    private int word(int start, int limit, Tokens tokens) {
        int end = spell(start, limit, true, tokens);
        int last = tokens.size() - 1;
        if (tokens.is(last, Tokens.STRETCHED) && ratings.tenths(tokens.hash(last)) == 0) {
            tokens.removeLast();
            spell(start, limit, false, tokens);
        }
        return end;
    }

    /** Adds the word that starts here, in lower case and with no apostrophes, and gives its end. */
    private int spell(int start, int limit, boolean stretchIsDouble, Tokens tokens) {
        int traits = Tokens.CAPITALS;
        int previous = -1;
        int repeats = 0;
        int at = start;
        while (at < limit) {
            int letter = letterAt(at);
            Role role = Letters.role(letter);
            if (role == Role.WORD) {
                int lower = Letters.lowerCase(letter);
                traits &= lower == letter ? ~Tokens.CAPITALS : -1;
                repeats = lower == previous ? repeats + 1 : 1;
                previous = lower;
                if (repeats < STRETCH || Character.isDigit(lower)) {
                    tokens.append(lower);
                } else if (repeats == STRETCH) {
                    traits |= Tokens.STRETCHED;
                    tokens.shorten(stretchIsDouble ? 0 : 1);
                }
            } else if (role != Role.INVISIBLE
                    && !(Letters.isApostrophe(letter) && Letters.role(text[at + 1]) == Role.WORD)) {
                break;
            }
            at += Character.charCount(letter);
        }
        tokens.close(at - start < SHORTEST_SHOUT ? traits & ~Tokens.CAPITALS : traits);
        return at;
    }

    /** A run of marks with repeats cut to one, or an emoticon: ":)))", ":-D", "<3". */
    private int marks(int start, Tokens tokens) {
        int at = start;
        int last = -1;
        int traits = Tokens.PUNCTUATION;
        boolean eyes = false;
        do {
            int mark = letterAt(at);
            eyes |= mark == ':' || mark == ';' || mark == '=' || mark == '<';
            if (mark == last) {
                traits |= Tokens.STRETCHED;
            } else if (mark != '_' || text[start] != '_') {
                tokens.append(Letters.isApostrophe(mark) ? '\'' : mark);
                last = mark;
            }
            at += Character.charCount(mark);
        } while (Letters.role(letterAt(at)) == Role.PUNCTUATION
                && !startsMention(at)
                && !startsHashtag(at)
                && !startsEmoticon(at, last));
        boolean mouth = eyes && "DPpOo3".indexOf(text[at]) >= 0 && Letters.role(letterAt(at + 1)) != Role.WORD;
        if (mouth) {
            tokens.append(Letters.lowerCase(text[at++]));
        }
        if (last >= 0) {
            tokens.close(eyes && at - start > 1 ? Tokens.FACE : traits);
        }
        return at;
    }

    private boolean startsEmoticon(int at, int before) {
        return (before == '.' || before == '!' || before == '?' || before == ',') && ":;=<".indexOf(text[at]) >= 0;
    }

    private boolean startsMention(int at) {
        return text[at] == '@' && Addresses.isInName(text[at + 1]) && text[at + 1] != '-';
    }

    private boolean startsHashtag(int at) {
        return text[at] == '#' && Letters.role(letterAt(at + 1)) == Role.WORD;
    }

    private int letterAt(int at) {
        char unit = text[at];
        return Character.isHighSurrogate(unit) ? Character.codePointAt(text, at) : unit;
    }
}
