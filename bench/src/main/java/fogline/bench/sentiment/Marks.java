package fogline.bench.sentiment;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * How well some answers agree with the labels.
 *
 * @param macroF1 the mean over the labels of the harmonic mean of precision and recall
 */
public record Marks(double accuracy, double macroF1) {
    static <T> Marks of(List<T> labels, List<T> answers) {
        List<T> right = IntStream.range(0, labels.size())
                .filter(row -> labels.get(row).equals(answers.get(row)))
                .mapToObj(labels::get)
                .toList();
        double macroF1 = labels.stream()
                .distinct()
                .mapToDouble(label -> 2.0
                        * Collections.frequency(right, label)
                        / (Collections.frequency(labels, label) + Collections.frequency(answers, label)))
                .average()
                .orElseThrow();
        return new Marks((double) right.size() / labels.size(), macroF1);
    }

    public String text() {
        return String.format(Locale.ROOT, "%.1f%% / %.3f", 100 * accuracy, macroF1);
    }
}
