package fogline.analytics.classify;

import fogline.analytics.model.Classifier;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import java.util.List;

/**
 * What a model makes of a column of texts.
 *
 * @param labels for each row, an index of the model's labels
 * @param blank the rows with no text, whose other entries mean nothing
 */
public record Verdicts(int[] labels, double[] confidences, boolean[] blank) {
    public static Verdicts of(Classifier classifier, Column texts) {
        int size = texts.size();
        Verdicts verdicts = new Verdicts(new int[size], new double[size], new boolean[size]);
        for (int row = 0; row < size; row++) {
            int label = texts.isNull(row) ? Classifier.BLANK : classifier.classify(((BytesColumn) texts).string(row));
            if (label == Classifier.BLANK) {
                verdicts.blank[row] = true;
            } else {
                verdicts.labels[row] = label;
                verdicts.confidences[row] = classifier.confidence();
            }
        }
        return verdicts;
    }

    /** Each row's label, by its index in these names. */
    public Column named(List<String> names) {
        BytesColumn.Builder distinct = new BytesColumn.Builder(names.size());
        names.forEach(distinct::add);
        BytesColumn taken = distinct.build().take(labels, labels.length);
        return new BytesColumn(taken.size(), taken.bytes(), taken.offsets(), blank);
    }

    Column confidenceColumn() {
        return new DoubleColumn(confidences.length, confidences, blank);
    }
}
