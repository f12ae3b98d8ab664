package fogline.analytics.text;

import static fogline.analytics.text.FeatureGroup.pair;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.stream.Stream;

/** The features of one post at a time: its words and their pairs, runs of 3 to 5 letters, and its tone. For one thread. */
public final class Features {
    static final int BITS = 18;
    public static final int BUCKETS = 1 << BITS;

    private static final IntSet NEGATIONS = new IntOpenHashSet(
            Stream.of("""
            not no never nothing nobody none neither nor without hardly barely cannot cant dont doesnt didnt isnt \
            arent aint wasnt werent wont wouldnt couldnt shouldnt hasnt havent hadnt""".split(" ", -1)).mapToInt(Tokens::hash).toArray(), 0.02f);
    private static final int NEGATED_WORDS = 3;
    private static final int BUT = Tokens.hash("but");
    private static final int NEGATED = Tokens.hash("negated word");
    private static final int RATED = Tokens.hash("rated word");
    private static final int START = ' ';
    // Nearly every post has these features, so each counts for little.
    private static final double TONE_VALUE = 0.1;

    private final Ratings ratings;
    private final Tokenizer tokenizer;
    private final Tokens tokens = new Tokens();
    private final Tone tone = new Tone();
    private final FeatureGroup words = new FeatureGroup();
    private final LetterRuns runs = new LetterRuns(tokens);
    private final FeatureGroup tones = new FeatureGroup();

    public Features(Ratings ratings) {
        this.ratings = ratings;
        this.tokenizer = new Tokenizer(ratings);
    }

    /** Turns to this post. Gives false if it is blank. */
    public boolean read(String post) {
        boolean written = tokenizer.split(post, tokens);
        words.clear();
        tones.clear();
        addTokens();
        tone.describe(tones);
        words.setValue(FeatureGroup.valueAmong(words.size()));
        tones.setValue(TONE_VALUE);
        return written;
    }

    /** All the features of the post. */
    public FeatureGroup[] groups() {
        return new FeatureGroup[] {words, runs.ofAll(), tones};
    }

    public FeatureGroup words() {
        return words;
    }

    public LetterRuns runs() {
        return runs;
    }

    public FeatureGroup tones() {
        return tones;
    }

    private void addTokens() {
        tone.clear();
        int previous = START;
        int negatedLeft = 0;
        for (int token = 0; token < tokens.size(); token++) {
            int word = tokens.hash(token);
            if (word == BUT) {
                tone.discount();
            }
            if (word == BUT || tokens.is(token, Tokens.PUNCTUATION | Tokens.FACE)) {
                negatedLeft = 0;
            }
            boolean negated = negatedLeft-- > 0;
            words.add(negated ? pair(NEGATED, word) : word);
            words.add(pair(previous, word));
            previous = word;
            tokens.mark(token, negated ? Tokens.NEGATED : 0);
            if (NEGATIONS.contains(word)) {
                negatedLeft = NEGATED_WORDS;
                continue;
            }
            int rating = ratings.tenths(word);
            if (rating != 0 && tokens.is(token, Tokens.FACE)) {
                tone.addFace(rating);
                words.add(pair(RATED, Integer.signum(rating)));
            } else if (rating != 0) {
                addRating(rating, negated, tokens.is(token, Tokens.CAPITALS | Tokens.STRETCHED));
            }
        }
    }

    /** "Not good" is milder than "bad", and "GOOD" or "goooood" is stronger than "good". */
    private void addRating(int rating, boolean negated, boolean stressed) {
        int meant = stressed ? rating * 5 / 4 : rating;
        tone.add(negated ? -meant * 3 / 4 : meant);
        words.add(pair(pair(RATED, negated ? 1 : 0), Math.floorDiv(meant, 5)));
    }
}
