package fogline.scheme.cpp;

import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what Java allows and {@code g++ -Wall} warns of, so that only a header with such code silences the warning. */
final class Warnings {
    private Warnings() {}

    static List<String> toSilence(Analysis analysis) {
        boolean foregone = analysis.program().scheme().all().anyMatch(node -> isForegone(node, analysis.facts()));
        return foregone ? List.of("-Wtautological-compare") : List.of();
    }

    /** Such as x == x, or (x & 2) == 1. */
    private static boolean isForegone(Node node, Facts facts) {
        if (!(node instanceof Expression test)
                || test.form() != Expression.Form.BINARY
                || !test.text().matches("[<>=!]=|[<>^]")) {
            return false;
        }
        Set<Variable> left = variables(test.operand(0), facts);
        return (!left.isEmpty()
                        && left.equals(variables(test.operand(1), facts))
                        && test.all().noneMatch(part -> is(part, Expression.Form.INDEX, "")))
                || test.all().anyMatch(part -> is(part, Expression.Form.BINARY, "[&|]"));
    }

    private static boolean is(Node node, Expression.Form form, String text) {
        return node instanceof Expression expression
                && expression.form() == form
                && expression.text().matches(text);
    }

    private static Set<Variable> variables(Node node, Facts facts) {
        return node.all().flatMap(part -> facts.variable(part).stream()).collect(Collectors.toSet());
    }
}
