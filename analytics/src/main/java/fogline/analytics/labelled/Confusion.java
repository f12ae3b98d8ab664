package fogline.analytics.labelled;

import fogline.analytics.learning.Example;
import fogline.analytics.model.Classifier;
import fogline.analytics.model.TextModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often each label was given to the examples of each label. */
public final class Confusion {
    private final List<String> labels;

    /** By true label and then by answer. The last answer is none, for a text with no words. */
    private final int[][] counts;

    Confusion(List<String> labels, int[][] counts) {
        this.labels = labels;
        this.counts = counts;
    }

    static Confusion of(TextModel model, List<Example> examples) {
        List<String> all = Stream.concat(
                        model.labels().stream(), examples.stream().map(Example::label))
                .distinct()
                .toList();
        List<String> labels = all.stream()
                .sorted(Comparator.comparingDouble(Confusion::number).thenComparing(String.CASE_INSENSITIVE_ORDER))
                .toList();
        int[] answers = model.labels().stream().mapToInt(labels::indexOf).toArray();
        int[][] counts = new int[labels.size()][labels.size() + 1];
        Classifier classifier = model.classifier();
        for (Example example : examples) {
            int answer = classifier.classify(example.text());
            counts[labels.indexOf(example.label())][answer < 0 ? labels.size() : answers[answer]]++;
        }
        return new Confusion(labels, counts);
    }

    /** Numbers come first, by size. The other methods take an index of this list. */
    public List<String> labels() {
        return labels;
    }

    public int count(int label, int answer) {
        return counts[label][answer];
    }

    /** The examples of this label that had no words, and so no answer. */
    public int unanswered(int label) {
        return counts[label][labels.size()];
    }

    public int rows(int label) {
        return Arrays.stream(counts[label]).sum();
    }

    public int rows() {
        return sum(this::rows);
    }

    public double accuracy() {
        return sum(label -> counts[label][label]) / (double) rows();
    }

    /** The accuracy of always giving the commonest label. */
    public double baseline() {
        return IntStream.range(0, labels.size()).map(this::rows).max().orElse(0) / (double) rows();
    }

    /** How much of what was given this label has it; NaN if nothing was. */
    public double precision(int answer) {
        return counts[answer][answer] / (double) sum(label -> counts[label][answer]);
    }

    /** How much of what has this label was given it; NaN if nothing has. */
    public double recall(int label) {
        return counts[label][label] / (double) rows(label);
    }

    int sum(IntUnaryOperator ofLabel) {
        return IntStream.range(0, labels.size()).map(ofLabel).sum();
    }

    private static double number(String label) {
        return label.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(label) : Double.POSITIVE_INFINITY;
    }
}
