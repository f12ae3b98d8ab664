package fogline.analytics.learning;

import fogline.analytics.model.ModelFile;
import fogline.analytics.model.TextModel;
import fogline.analytics.text.Features;
import fogline.analytics.text.Lexicon;
import fogline.analytics.text.Ratings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Fits a model in a few shuffled passes. Every label counts the same, unless it is very rare. The same examples in
 * the same order give the same model on any machine.
 */
public final class Learner {
    public static final int MOST_LABELS = ModelFile.MOST_LABELS;

    private static final int FEWEST_PASSES = 4;
    // A small set needs more passes before its weights are large enough to be sure of anything.
    private static final int FEWEST_UPDATES = 30_000;
    // Long texts make each of those passes slow.
    private static final int MOST_EXTRA_CHARACTERS = 10_000_000;
    // Without a bound, the few examples of a tiny label jolt the weights of all the others.
    private static final double MOST_IMPORTANCE = 10;

    private Learner() {}

    /** The examples must have from 2 to {@link #MOST_LABELS} labels. The model has them in alphabetical order. */
    public static TextModel learn(List<Example> examples, Lexicon lexicon) {
        Map<String, Long> counts =
                examples.stream().collect(Collectors.groupingBy(Example::label, TreeMap::new, Collectors.counting()));
        if (counts.size() < 2 || counts.size() > MOST_LABELS) {
            throw new IllegalArgumentException(
                    "a model needs from 2 to " + MOST_LABELS + " labels, not " + counts.size());
        }
        List<String> labels = List.copyOf(counts.keySet());
        double[] importance = counts.values().stream()
                .mapToDouble(count -> Math.min(MOST_IMPORTANCE, (double) examples.size() / (labels.size() * count)))
                .toArray();
        Ratings ratings = Ratings.of(lexicon);
        Features features = new Features(ratings);
        GradientDescent descent = new GradientDescent(labels.size());
        List<Example> shuffled = new ArrayList<>(examples);
        Random random = new Random(1);
        long characters = examples.stream()
                .mapToLong(example -> example.text().length() + 1)
                .sum();
        long passes =
                Math.max(FEWEST_PASSES, Math.min(FEWEST_UPDATES / examples.size(), MOST_EXTRA_CHARACTERS / characters));
        long updates = passes * examples.size();
        long done = 0;
        for (long pass = 0; pass < passes; pass++) {
            Collections.shuffle(shuffled, random);
            for (Example example : shuffled) {
                int label = Collections.binarySearch(labels, example.label());
                features.read(example.text());
                descent.update(features.groups(), label, importance[label], 1 - (double) done++ / updates);
            }
        }
        return TextModel.of(labels, ratings, descent.biases(), descent.weights());
    }
}
