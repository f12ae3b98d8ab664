package fogline.scheme.step;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.StreamSteps;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A field that changes, outlasts a record and is in no checkpoint would give other results after a restart, or on other threads. */
final class HiddenState {
    private static final Set<String> CHANGES_ITEMS = Set.of("Append", "Remove item", "Clear", "Sort");

    private final Program program;
    private final Set<Variable> constants;

    HiddenState(Program program) {
        this.program = program;
        this.constants = program.scheme().declarations().stream()
                .flatMap(top -> top.all()
                        .filter(node -> node instanceof Use field
                                && field.is("Field")
                                && (((Use) top).is(StreamSteps.STEP) || field.hasModifier("static"))))
                .flatMap(field -> program.facts().variable(field).stream())
                .collect(Collectors.toSet());
    }

    void refuse() {
        List<Node> all = program.scheme().all().toList();
        for (Node change : all.stream().filter(HiddenState::changesFirstChild).toList()) {
            constantIn(change.children().get(0)).ifPresent(constant -> {
                throw new FlowException(
                        change.place(),
                        "\"" + constant.name() + "\" changes here, and no checkpoint would hold it. Declare it with \""
                                + StreamSteps.KEPT + "\".");
            });
        }
        if (all.stream().anyMatch(HiddenState::changesItems)) {
            all.stream()
                    .filter(HiddenState::mayHandOn)
                    .flatMap(node -> node.children().stream())
                    .forEach(this::refuseSecondName);
        }
    }

    private void refuseSecondName(Node value) {
        constantIn(value)
                .filter(constant -> value instanceof Expression
                        && program.facts().type(value).isCollection())
                .ifPresent(constant -> {
                    throw new FlowException(
                            value.place(),
                            "\"" + constant.name()
                                    + "\" gets a second name here, by which it could be changed. Write Copy ("
                                    + constant.name() + ").");
                });
    }

    private Optional<Variable> constantIn(Node value) {
        return isItem(value)
                ? constantIn(value.children().get(0))
                : program.facts().variable(value).filter(constants::contains);
    }

    /** Of the elements, only those that declare or return keep a value; the others just read it. */
    private static boolean mayHandOn(Node node) {
        return node instanceof Use use
                ? use.is("Return")
                        || (!use.is(Use.FOR_EACH) && !use.text("name").isEmpty())
                : !isItem(node);
    }

    private static boolean changesFirstChild(Node node) {
        return node instanceof Expression expression ? expression.assigns() : changesItems(node);
    }

    private static boolean changesItems(Node node) {
        return node instanceof Expression expression
                ? expression.assigns() && isItem(expression.operand(0))
                : node instanceof Use use
                        && CHANGES_ITEMS.contains(use.element().phrase());
    }

    private static boolean isItem(Node node) {
        return node instanceof Expression item && item.form() == Expression.Form.INDEX;
    }
}
