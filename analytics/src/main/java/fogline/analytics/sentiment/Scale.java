package fogline.analytics.sentiment;

import fogline.analytics.classify.Verdicts;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Turns a model's verdicts into levels. A plain "negative" or "positive" is strong if the model is sure of it. */
final class Scale {
    // It agrees best with how people rated the strength of texts that the model had not seen.
    private static final double SURE = 0.94;

    static final List<String> NAMES =
            Arrays.stream(Level.values()).map(Level::label).toList();

    private record Grade(Level unsure, Level sure) {}

    private final List<Grade> grades;

    private Scale(List<Grade> grades) {
        this.grades = grades;
    }

    /** Empty if a label is not a level, "negative" or "positive". */
    static Optional<Scale> of(List<String> labels) {
        List<Grade> grades = new ArrayList<>();
        for (String label : labels) {
            String name = label.toLowerCase(Locale.ROOT).replace(' ', '_');
            if (name.equals("negative")) {
                grades.add(new Grade(Level.WEAK_NEGATIVE, Level.STRONG_NEGATIVE));
            } else if (name.equals("positive")) {
                grades.add(new Grade(Level.WEAK_POSITIVE, Level.STRONG_POSITIVE));
            } else if (NAMES.contains(name)) {
                Level level = Level.values()[NAMES.indexOf(name)];
                grades.add(new Grade(level, level));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(new Scale(grades));
    }

    Level level(int label, double confidence) {
        Grade grade = grades.get(label);
        return confidence >= SURE ? grade.sure : grade.unsure;
    }

    /** The level's name, and its score. */
    List<Column> columns(Verdicts verdicts) {
        int size = verdicts.labels().length;
        int[] levels = new int[size];
        long[] scores = new long[size];
        for (int row = 0; row < size; row++) {
            levels[row] =
                    level(verdicts.labels()[row], verdicts.confidences()[row]).ordinal();
            scores[row] = levels[row];
        }
        Column names = new Verdicts(levels, verdicts.confidences(), verdicts.blank()).named(NAMES);
        return List.of(names, new LongColumn(size, scores, verdicts.blank()));
    }
}
