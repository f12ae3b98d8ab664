package fogline.planner.text;

import fogline.engine.text.Wording;
import fogline.planner.graph.StepGraph;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;

/** Names and numbers as the explanations show them. */
public final class Explanations {
    private static final int MOST_LISTED = 8;
    private static final MathContext DIGITS = new MathContext(7);

    private Explanations() {}

    public static String quoted(String name) {
        return '"' + name + '"';
    }

    public static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    public static String listed(List<String> items) {
        return Wording.listed(items, MOST_LISTED);
    }

    /** The steps' work, and its largest terms. */
    public static String work(List<StepGraph.Step> steps) {
        List<String> terms = steps.stream()
                .sorted(Comparator.comparingDouble(StepGraph.Step::work).reversed())
                .map(step -> quoted(step.name()) + " " + number(step.work()))
                .toList();
        return number(steps.stream().mapToDouble(StepGraph.Step::work).sum()) + " (" + listed(terms) + ")";
    }
}
