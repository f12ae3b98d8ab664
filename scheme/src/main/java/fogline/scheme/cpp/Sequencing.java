package fogline.scheme.cpp;

import fogline.api.option.Place;
import fogline.scheme.code.Code;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** C++ works out operands in any order. Where that could show, they get names in a lambda, from left to right. */
final class Sequencing {
    private final Analysis analysis;
    private final Function<Node, Fragment> values;
    private final IdentityHashMap<Node, Fragment> named = new IdentityHashMap<>();
    private boolean inFunction = true;

    Sequencing(Analysis analysis, Function<Node, Fragment> values) {
        this.analysis = analysis;
        this.values = values;
    }

    Optional<Fragment> nameOf(Node node) {
        return Optional.ofNullable(named.get(node));
    }

    /** A lambda in a static field's value may capture nothing. */
    <T> T outsideFunctions(Supplier<T> code) {
        inFunction = false;
        T result = code.get();
        inFunction = true;
        return result;
    }

    boolean matters(List<Node> operands) {
        List<Node> moving = moving(operands);
        return moving.size() > 1 && moving.stream().anyMatch(analysis.effects()::anyIn);
    }

    Fragment inOrder(List<Node> operands, Supplier<Fragment> whole) {
        if (!matters(operands)) {
            return whole.get();
        }
        List<Node> moving = moving(operands);
        return naming(moving.subList(0, moving.size() - 1), whole);
    }

    /** The whole, after these have been worked out in turn. */
    Fragment naming(List<Node> operands, Supplier<Fragment> whole) {
        boolean captures = inFunction;
        inFunction = true;
        String steps = String.join(" ", steps(operands));
        String result = whole.get().text();
        operands.forEach(named::remove);
        inFunction = captures;
        return Fragment.primary((captures ? "[&] { " : "[] { ") + steps + " return " + result + "; }()");
    }

    /** As {@link #inOrder}, for a statement. */
    Code statement(List<Node> operands, Place place, Supplier<Code> whole) {
        if (!matters(operands)) {
            return whole.get();
        }
        Code body = Code.of(String.join("\n", steps(moving(operands))), place).then(whole.get());
        operands.forEach(named::remove);
        return Code.of("{", place).then(body.indented("    ")).then(Code.of("}", place));
    }

    /** Those that have effects, or that the effects of the others could reach. */
    List<Node> moving(List<Node> operands) {
        Facts facts = analysis.facts();
        Set<Variable> assigned = operands.stream()
                .flatMap(Node::all)
                .flatMap(node -> node instanceof Expression inner && inner.assigns()
                        ? facts.variable(inner.operand(0)).stream()
                        : Stream.empty())
                .collect(Collectors.toSet());
        return operands.stream()
                .filter(node -> !(node instanceof Expression leaf)
                        || switch (leaf.form()) {
                            case LITERAL, VERBATIM -> false;
                            case NAME ->
                                facts.variable(leaf)
                                        .filter(one -> one.isField() ? one.isAssigned() : assigned.contains(one))
                                        .isPresent();
                            case CAST -> !moving(List.of(leaf.operand(0))).isEmpty() || !assigned.isEmpty();
                            default -> true;
                        })
                .toList();
    }

    private List<String> steps(List<Node> operands) {
        List<String> steps = new ArrayList<>();
        for (Node operand : operands) {
            Type type = analysis.facts().type(operand);
            String value = values.apply(operand).text();
            String name = analysis.names().unused("value" + (named.size() + 1) + "_");
            steps.add((type.isCollection() || !type.isKnown()
                            ? "auto" + (analysis.names().isPointer(type) ? "" : "&&")
                            : analysis.names().type(type))
                    + " " + name + " = " + value + ";");
            named.put(operand, Fragment.primary(name));
        }
        return steps;
    }
}
