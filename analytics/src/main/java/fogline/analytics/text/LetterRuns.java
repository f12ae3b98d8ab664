package fogline.analytics.text;

import static fogline.analytics.text.FeatureGroup.pair;

/** The runs of 3 to 5 letters in each token of a post, counting its two edges. They tie a word to its kin and its misspellings. */
public final class LetterRuns {
    private static final int EDGE = ' ';
    private static final int PLAIN = Tokens.hash("plain run");
    private static final int NEGATED = Tokens.hash("negated run");

    private final Tokens tokens;
    private final FeatureGroup runs = new FeatureGroup();

    LetterRuns(Tokens tokens) {
        this.tokens = tokens;
    }

    public int tokens() {
        return tokens.size();
    }

    /** Tokens with equal keys have the same runs. */
    public long key(int token) {
        return tokens.is(token, Tokens.NEGATED) ? ~tokens.identity(token) : tokens.identity(token);
    }

    /** Good until the next call. */
    public FeatureGroup of(int token) {
        runs.clear();
        add(token);
        return runs;
    }

    FeatureGroup ofAll() {
        runs.clear();
        for (int token = 0; token < tokens.size(); token++) {
            add(token);
        }
        runs.setValue(FeatureGroup.valueAmong(runs.size()));
        return runs;
    }

    /** Each hash extends that of the run which is a letter shorter. */
    private void add(int token) {
        int[] letters = tokens.letters();
        int start = tokens.start(token);
        int end = tokens.end(token);
        int seed = tokens.is(token, Tokens.NEGATED) ? NEGATED : PLAIN;
        int one = pair(seed, EDGE);
        int two = 0;
        int three = 0;
        int four = 0;
        for (int at = start; at <= end; at++) {
            int letter = at < end ? letters[at] : EDGE;
            int seen = at - start + 2;
            if (seen >= 5) {
                runs.add(pair(four, letter));
            }
            four = pair(three, letter);
            if (seen >= 4) {
                runs.add(four);
            }
            three = pair(two, letter);
            if (seen >= 3) {
                runs.add(three);
            }
            two = pair(one, letter);
            one = pair(seed, letter);
        }
    }
}
