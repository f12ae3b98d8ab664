package fogline.scheme.cpp;

import fogline.api.option.Place;
import fogline.scheme.library.Kind;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Knows which code does more than give a value, and which variables are never read. */
final class Effects {
    private final Facts facts;
    private final Map<Place, Use> methods = new LinkedHashMap<>();
    private final Set<Place> impure = new HashSet<>();
    private final Set<Variable> read = new HashSet<>();

    private final boolean changesSharedStrings;

    Effects(Program program) {
        this.facts = program.facts();
        program.scheme().all().forEach(node -> {
            if (node instanceof Use use && use.element().is(Kind.METHOD) && !use.is(Use.COMMENT)) {
                methods.put(use.place(), use);
            }
        });
        program.scheme().declarations().forEach(this::noteReads);
        this.changesSharedStrings = program.scheme()
                .all()
                .anyMatch(node -> (showsOutside(node)
                                && node instanceof Expression step
                                && step.assigns()
                                && facts.type(step).is(Type.Family.STRING))
                        || (node instanceof Use use
                                && isAction(use)
                                && !use.is("Print")
                                && use.children().stream()
                                        .anyMatch(
                                                part -> facts.type(part).item().is(Type.Family.STRING))));
        for (int before = -1; before < impure.size(); ) {
            before = impure.size();
            methods.values().stream()
                    .filter(method -> !isImpure(method) && method.all().anyMatch(this::showsOutside))
                    .forEach(method -> impure.add(method.place()));
        }
    }

    /** The scheme's own method that a call runs, resolved. */
    Optional<Use> callee(Node call) {
        return facts.method(call).map(written -> methods.get(written.place()));
    }

    List<Variable> parameters(Use method) {
        return method.part("parameters").stream()
                .flatMap(node -> facts.variable(node).stream())
                .toList();
    }

    boolean isImpure(Use method) {
        return impure.contains(method.place());
    }

    /** Whether any string in a field or a collection is ever changed. */
    boolean changesSharedStrings() {
        return changesSharedStrings;
    }

    boolean isRead(Variable variable) {
        return read.contains(variable);
    }

    boolean anyIn(Node value) {
        return value.all()
                .anyMatch(node -> showsOutside(node) || (node instanceof Expression inner && inner.assigns()));
    }

    /** Whether this node itself may do something that its method's caller could see. */
    boolean showsOutside(Node node) {
        if (node instanceof Use use) {
            return isAction(use);
        }
        if (!(node instanceof Expression expression)) {
            return false;
        }
        if (expression.assigns()) {
            return facts.variable(expression.operand(0)).map(Variable::isField).orElse(true);
        }
        return switch (expression.form()) {
            // Of the calls that are not the scheme's own, only those that every enum has are of a known type.
            case CALL, METHOD ->
                callee(node).map(this::isImpure).orElse(facts.type(node).is(Type.Family.UNKNOWN));
            case NEW -> callee(node).map(this::isImpure).orElse(true);
            default -> false;
        };
    }

    /** A statement such as Print or Append, as against one that declares or steers. */
    static boolean isAction(Use use) {
        return use.element().is(Kind.STATEMENT)
                && use.element().sections().isEmpty()
                && !Set.of(Use.COMMENT, "Declare variable", "Return", "Break", "Continue")
                        .contains(use.element().phrase());
    }

    static boolean isNull(Node value) {
        return value instanceof Expression literal && literal.text().equals("null");
    }

    /** Whether it compares with null what C++ holds by value, so that the answer is known. */
    boolean isNullTest(Node node) {
        return node instanceof Expression test
                && test.text().matches("[=!]=")
                && test.operands().stream().anyMatch(Effects::isNull)
                && test.operands().stream().anyMatch(side -> facts.type(side).isKnown())
                && !anyIn(test);
    }

    /** Whether this code, or a method that it calls, may give the variable a new value. */
    boolean mayAssign(Node code, Variable variable) {
        return variable.isAssigned() && mayAssign(code, variable, new HashSet<>());
    }

    private boolean mayAssign(Node code, Variable variable, Set<Place> seen) {
        return code.all()
                .anyMatch(node -> (node instanceof Expression step
                                && step.assigns()
                                && facts.variable(step.operand(0))
                                        .filter(variable::equals)
                                        .isPresent())
                        || callee(node)
                                .filter(method -> variable.isField()
                                        && seen.add(method.place())
                                        && mayAssign(method, variable, seen))
                                .isPresent());
    }

    private void noteReads(Node node) {
        if (isNullTest(node)) {
            return;
        }
        List<Node> children = node.children();
        if (node instanceof Expression expression) {
            facts.variable(node).ifPresent(read::add);
            if (expression.assigns()
                    && facts.variable(expression.operand(0))
                            .filter(one -> !one.isField())
                            .isPresent()) {
                children = children.subList(1, children.size());
            }
        }
        children.forEach(this::noteReads);
    }
}
