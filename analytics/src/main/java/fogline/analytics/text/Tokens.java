package fogline.analytics.text;

import java.util.Arrays;

/** The words, emoji and marks of one post, in lower case. It is used again for the next post. */
final class Tokens {
    static final int CAPITALS = 1;
    static final int STRETCHED = 2;
    static final int PUNCTUATION = 4;
    /** An emoji or emoticon. */
    static final int FACE = 8;

    static final int NEGATED = 16;

    private int[] letters = new int[256];
    private int[] ends = new int[letters.length + 1];
    private long[] identities = new long[letters.length];
    private int[] traits = new int[letters.length];
    private int size;
    private int length;

    static int hash(String word) {
        int[] letters = word.codePoints().toArray();
        return (int) (identity(letters, 0, letters.length) >> Integer.SIZE);
    }

    /** Empties it, with room for a post of this many characters. */
    void clear(int room) {
        if (letters.length < room) {
            letters = new int[room];
            ends = new int[room + 1];
            identities = new long[room];
            traits = new int[room];
        }
        size = 0;
        length = 0;
    }

    /** Adds to the open token. */
    void append(int letter) {
        letters[length++] = letter;
    }

    /** Takes letters off the open token. */
    void shorten(int count) {
        length -= count;
    }

    void close(int itsTraits) {
        identities[size] = identity(letters, ends[size], length);
        traits[size] = itsTraits;
        ends[++size] = length;
    }

    void removeLast() {
        length = ends[--size];
    }

    int size() {
        return size;
    }

    int hash(int token) {
        return (int) (identities[token] >> Integer.SIZE);
    }

    /** A hash that is wide enough to stand for the token. */
    long identity(int token) {
        return identities[token];
    }

    void mark(int token, int trait) {
        traits[token] |= trait;
    }

    boolean is(int token, int anyTrait) {
        return (traits[token] & anyTrait) != 0;
    }

    /** The code points of all tokens, end to end. */
    int[] letters() {
        return letters;
    }

    int start(int token) {
        return ends[token];
    }

    int end(int token) {
        return ends[token + 1];
    }

    @Override
    public String toString() {
        String[] words = new String[size];
        Arrays.setAll(words, token -> new String(letters, start(token), end(token) - start(token)));
        return String.join(" ", words);
    }

    private static long identity(int[] letters, int from, int to) {
        long hash = 0x243F6A8885A308D3L;
        for (int at = from; at < to; at++) {
            hash = (Long.rotateLeft(hash, 23) ^ letters[at]) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }
}
