package fogline.bench.sentiment;

import fogline.analytics.learning.Example;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The baseline that needs no learning: the sum of the ratings of a text's words and emoticons.
 *
 * @param band a sum no further than this from zero is neutral
 */
record PlainLexicon(Map<String, Double> ratings, double band) {
    private static final int BANDS_TRIED = 40;
    private static final double BAND_STEP = 0.1;

    /** With the band that gets the most of these texts right. */
    static PlainLexicon fitted(List<Corpus.Rated> words, List<Example> training) {
        Map<String, Double> ratings = new HashMap<>();
        words.forEach(word -> ratings.put(word.text().toLowerCase(Locale.ROOT), word.rating()));
        PlainLexicon best = new PlainLexicon(ratings, 0);
        double[] sums =
                training.stream().map(Example::text).mapToDouble(best::sum).toArray();
        long mostRight = 0;
        // Ratings are tenths, so bands lie between them.
        for (int step = 0; step < BANDS_TRIED; step++) {
            PlainLexicon tried = new PlainLexicon(ratings, (step + 0.5) * BAND_STEP);
            long right = IntStream.range(0, sums.length)
                    .filter(row ->
                            tried.labelOf(sums[row]).equals(training.get(row).label()))
                    .count();
            if (right > mostRight) {
                mostRight = right;
                best = tried;
            }
        }
        return best;
    }

    String labelOf(String text) {
        return labelOf(sum(text));
    }

    private String labelOf(double sum) {
        return Math.abs(sum) <= band ? Corpus.NEUTRAL : sum < 0 ? Corpus.NEGATIVE : Corpus.POSITIVE;
    }

    private double sum(String text) {
        double sum = 0;
        for (String token : text.toLowerCase(Locale.ROOT).split(" ", -1)) {
            Double asWritten = ratings.get(token);
            sum += asWritten != null ? asWritten : ratings.getOrDefault(withoutPunctuation(token), 0.0);
        }
        return sum;
    }

    private static String withoutPunctuation(String token) {
        int start = 0;
        int end = token.length();
        while (start < end && !Character.isLetterOrDigit(token.charAt(start))) {
            start++;
        }
        while (start < end && !Character.isLetterOrDigit(token.charAt(end - 1))) {
            end--;
        }
        return token.substring(start, end);
    }
}
