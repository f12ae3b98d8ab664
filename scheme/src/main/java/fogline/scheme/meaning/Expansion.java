package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.scheme.library.Library;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts an element's arguments into the expression that it means. */
final class Expansion {
    private final Library library;
    private final Map<String, Node> meanings = new HashMap<>();

    Expansion(Library library) {
        this.library = library;
    }

    Node of(Use use) {
        List<Node> filled = fill(meanings.computeIfAbsent(use.element().phrase(), phrase -> read(use)), use);
        if (filled.size() != 1) {
            throw new FlowException(
                    use.place(), use.element() + " must mean one value, and here it means " + filled.size() + ".");
        }
        return filled.get(0);
    }

    private Node read(Use use) {
        try {
            Node meaning = SchemeReader.value("", use.element().means(), use.element(), library);
            if (meaning.all()
                    .anyMatch(node -> node instanceof Node.Hole
                            || (node instanceof Use inner
                                    && !inner.element().means().isEmpty()))) {
                throw new FlowException(use.place(), "it may hold only operators, and elements that have templates.");
            }
            return meaning;
        } catch (FlowException e) {
            throw new FlowException(
                    use.place(),
                    "what " + use.element() + " means, at " + use.element().place() + ", is faulty: "
                            + e.mistakes().get(0).message());
        }
    }

    private static List<Node> fill(Node pattern, Use use) {
        if (pattern instanceof Use inner) {
            Map<String, List<Node>> parts = new HashMap<>();
            inner.parts().forEach((slot, nodes) -> parts.put(slot, fillAll(nodes, use)));
            return List.of(new Use(inner.element(), parts, use.place()));
        } else if (pattern instanceof Expression expression) {
            boolean isValue = use.element()
                    .slot(expression.text())
                    .filter(slot -> !slot.kind().isText())
                    .isPresent();
            if (isValue && expression.form() == Expression.Form.NAME) {
                return use.part(expression.text());
            }
            List<Node> operands = fillAll(expression.operands(), use);
            return List.of(new Expression(expression.form(), filled(expression.text(), use), operands, use.place()));
        }
        return List.of(new Node.Text(filled(((Node.Text) pattern).text(), use), use.place()));
    }

    private static List<Node> fillAll(List<Node> patterns, Use use) {
        return patterns.stream().flatMap(pattern -> fill(pattern, use).stream()).toList();
    }

    /** A name, or a type with any brackets after it. */
    private static String filled(String text, Use use) {
        String word = text.replaceFirst("(\\[\\])+$", "");
        return use.text(word).isEmpty() ? text : use.text(word) + text.substring(word.length());
    }
}
