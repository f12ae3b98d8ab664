package fogline.analytics.model;

import fogline.analytics.text.FeatureGroup;
import fogline.analytics.text.Features;

/** Labels one text at a time. It is for one thread, and gets faster as it is used, so keep it. */
public final class Classifier {
    public static final int BLANK = -1;

    private final TextModel model;
    private final Features features;
    private final double[] scores;
    private final RunWeights runWeights;
    private final long[] words;
    private final long[] runs;
    private final long[] tones;
    private int best;

    Classifier(TextModel model) {
        this.model = model;
        this.features = new Features(model.ratings);
        this.scores = new double[model.labels().size()];
        this.runWeights = new RunWeights(model);
        this.words = model.newSums();
        this.runs = model.newSums();
        this.tones = model.newSums();
    }

    /** Gives the index of the likeliest label, or {@link #BLANK}. */
    public int classify(String text) {
        if (!features.read(text)) {
            return BLANK;
        }
        model.weigh(features.words(), words);
        model.weigh(features.tones(), tones);
        double runValue = FeatureGroup.valueAmong(runWeights.weigh(features.runs(), runs));
        best = 0;
        for (int label = 0; label < scores.length; label++) {
            double sum = features.words().value() * (double) words[label]
                    + features.tones().value() * (double) tones[label]
                    + runValue * (double) runs[label];
            scores[label] = model.biases[label] + model.unit * sum;
            best = scores[label] > scores[best] ? label : best;
        }
        return best;
    }

    /** How likely the last label is, up to 1. It grows with that label's margin over the others. */
    public double confidence() {
        double odds = 0;
        for (double score : scores) {
            odds += Math.exp(score - scores[best]);
        }
        // Four digits are more than a model knows, and hide the last bit of exp, which differs between machines.
        return Math.round(10_000 / odds) / 10_000.0;
    }
}
