package fogline.analytics.text;

/** What the lexicon says of a post as a whole. These few features carry over best to words and sites that a model never saw. */
final class Tone {
    private static final int POSITIVE = Tokens.hash("positive total");
    private static final int NEGATIVE = Tokens.hash("negative total");
    private static final int BALANCE = Tokens.hash("balance");
    private static final int BEST = Tokens.hash("best rating");
    private static final int WORST = Tokens.hash("worst rating");
    private static final int FACES = Tokens.hash("faces total");
    private static final int LAST = Tokens.hash("last rating");
    private static final int TENTHS_PER_STEP = 8;
    private static final int MOST_STEPS = 7;

    private int positive;
    private int negative;
    private int best;
    private int worst;
    private int last;
    private int faces;

    void clear() {
        positive = 0;
        negative = 0;
        best = 0;
        worst = 0;
        last = 0;
        faces = 0;
    }

    void add(int tenths) {
        positive += Math.max(0, tenths);
        negative += Math.min(0, tenths);
        best = Math.max(best, tenths);
        worst = Math.min(worst, tenths);
        last = tenths;
    }

    /** Emoji speak for the whole post, so they count apart as well. */
    void addFace(int tenths) {
        add(tenths);
        faces += tenths;
    }

    /** What comes before "but" counts for less than what follows it. */
    void discount() {
        positive /= 2;
        negative /= 2;
    }

    void describe(FeatureGroup features) {
        steps(POSITIVE, positive, features);
        steps(NEGATIVE, negative, features);
        steps(BALANCE, positive + negative, features);
        steps(BEST, best, features);
        steps(WORST, worst, features);
        steps(FACES, faces, features);
        features.add(FeatureGroup.pair(LAST, Integer.signum(last)));
    }

    /** A feature for each step that the amount passes, so that near amounts share their weights. */
    private static void steps(int kind, int tenths, FeatureGroup features) {
        int passed = Math.min(MOST_STEPS, (Math.abs(tenths) + TENTHS_PER_STEP / 2) / TENTHS_PER_STEP);
        for (int step = 1; step <= passed; step++) {
            features.add(FeatureGroup.pair(kind, tenths < 0 ? -step : step));
        }
    }
}
