package fogline.scheme.cpp;

import static fogline.scheme.meaning.Type.Family.LIST;
import static fogline.scheme.meaning.Type.Family.STRING;

import fogline.api.option.FlowException;
import fogline.scheme.code.Code;
import fogline.scheme.code.Generator;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Language;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Parameter;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes statements and values. */
abstract class CppGenerator extends Generator {
    private static final String DECLARED = "(std::vector<[^=\"]*>)( [^ ]+) = \\1";

    protected final Analysis analysis;
    protected final CppNames names;
    protected final Sequencing sequencing;
    private final CppOperators operators;
    private final CppExpressions expressions;
    private final IdentityHashMap<Node, String> wrappers = new IdentityHashMap<>();
    private boolean impureMethod;
    private Type result = Type.VOID;

    CppGenerator(Analysis analysis) {
        super(analysis.program(), Language.CPP);
        this.analysis = analysis;
        this.names = analysis.names();
        this.sequencing = new Sequencing(analysis, this::value);
        this.operators = new CppOperators(analysis, this::value, sequencing);
        this.expressions = new CppExpressions(analysis, this::value, sequencing, operators);
    }

    @Override
    public Fragment value(Node node) {
        Fragment value = sequencing
                .nameOf(node)
                .orElseGet(() -> node instanceof Use use
                        ? sequencing.inOrder(use.values(), () -> super.value(use))
                        : super.value(node));
        String wrapper = wrappers.get(node);
        return wrapper == null ? value : CppArithmetic.call(wrapper, value);
    }

    @Override
    public Code entry(Node node) {
        if (node instanceof Expression expression) {
            return Code.of(
                    (expression.assigns() ? operators.assignment(expression, false) : value(node)).text() + ";",
                    node.place());
        }
        Use use = (Use) node;
        if (use.is(Use.FOR_EACH)) {
            Node items = use.part("collection").get(0);
            if (facts.variable(items)
                    .filter(source -> analysis.effects().mayAssign(use, source))
                    .isPresent()) {
                throw new FlowException(
                        items.place(),
                        "in C++, a loop cannot give a new value to the variable that it runs over. Loop over Copy (...) of it.");
            } else if (facts.type(items).is(LIST)
                    && mayChange(items)
                    && use.all()
                            .anyMatch(inner -> analysis.effects().showsOutside(inner)
                                    && !(inner instanceof Use print && print.is("Print")))) {
                wrappers.put(items, "saa::Watched");
            } else if (items instanceof Expression item
                    && item.form() == Expression.Form.INDEX
                    && !analysis.flow().isStored(item)) {
                // The temporary that holds it would end before the loop starts.
                wrappers.put(items, "saa::copy");
            }
        } else if (use.is(Use.PARALLEL)) {
            requireSeparateBits(use);
        }
        facts.variable(use)
                .ifPresent(
                        variable -> use.values().forEach(value -> operators.requireNullable(value, variable.type())));
        if (use.element().is(Kind.METHOD) && !Use.isComment(use)) {
            impureMethod = analysis.effects().isImpure(use);
            result = Type.parse(use.text("type"));
        } else if (use.is("Return")) {
            use.values().forEach(value -> operators.requireNullable(value, result));
        }
        return Effects.isAction(use) && !use.element().is(Kind.VALUE)
                ? sequencing.statement(use.values(), use.place(), () -> super.entry(use))
                : facts.variable(use).isPresent() ? concise(super.entry(use), use) : super.entry(use);
    }

    /** A declaration names its collection's type once. */
    private static Code concise(Code declaration, Use use) {
        if (declaration.lines().size() != 1) {
            return declaration;
        }
        String line = declaration
                .text()
                .stripTrailing()
                .replaceFirst(DECLARED + "(?=\\{)", "$1$2 = ")
                .replaceFirst(" = \\{};$", ";");
        return Code.of(
                use.element().is(Kind.FIELD) ? line : line.replaceFirst(DECLARED + "(?=\\()(?!.*\\.at\\()", "$1$2"),
                use.place());
    }

    /** std::vector packs booleans into shared bytes, so branches that set different items would undo each other. */
    private void requireSeparateBits(Use parallel) {
        Set<Variable> earlier = new HashSet<>();
        for (Node branch : parallel.part("branches")) {
            Set<Variable> own = branch.all()
                    .flatMap(node -> node instanceof Expression step
                                    && step.assigns()
                                    && step.operand(0) instanceof Expression item
                                    && item.form() == Expression.Form.INDEX
                                    && facts.type(item).is(Type.Family.BOOLEAN)
                            ? facts.variable(item.operand(0)).stream()
                            : Stream.empty())
                    .collect(Collectors.toSet());
            if (!Collections.disjoint(earlier, own)) {
                throw new FlowException(
                        branch.place(), "in C++, two branches cannot set booleans of one array or list. Use ints.");
            }
            earlier.addAll(own);
        }
    }

    @Override
    protected Fragment expression(Expression expression) {
        return expressions.of(expression);
    }

    @Override
    protected String text(Node.Text text, Slot slot, Use owner) {
        Optional<Variable> declared = facts.variable(slot.kind() == Kind.PARAMETER ? text : owner);
        if (slot.kind() == Kind.PARAMETER) {
            if (Parameter.of(text).before().contains("@")) {
                throw new FlowException(text.place(), "C++ has no annotations.");
            }
            return parameterType(declared.orElseThrow(), text) + " "
                    + names.ofVariable(declared.orElseThrow().name());
        } else if (slot.kind() == Kind.NAME) {
            return declared.isPresent() ? names.ofVariable(text.text()) : names.of(text.text());
        } else if (slot.kind() != Kind.TYPE) {
            return text.text();
        } else if (declared.isEmpty()) {
            return names.type(Type.parse(text.text()));
        }
        return owner.element().is(Kind.PARAMETER)
                ? parameterType(declared.get(), text)
                : localType(declared.get(), owner);
    }

    /** A backslash at the end would take the next line into the comment, and so would its trigraph. */
    @Override
    protected String comment(String line) {
        return line.replaceFirst("(\\\\|\\?\\?/)\\s*$", "$1.");
    }

    private boolean mayChange(Node items) {
        return items.all().flatMap(node -> facts.variable(node).stream()).anyMatch(analysis.flow()::isChanged);
    }

    private String localType(Variable variable, Use owner) {
        String type = names.type(variable.type());
        if (analysis.flow().isReference(variable)) {
            type = (analysis.flow().isChanged(variable) ? "" : "const ") + type + "&";
        } else if (owner.is(Use.FOR_EACH)
                && variable.type().is(STRING)
                && !variable.isAssigned()
                && !mayChange(owner.part("collection").get(0))) {
            type = "const " + type + "&";
        }
        return variable.isField() || analysis.effects().isRead(variable) ? type : "[[maybe_unused]] " + type;
    }

    /** A string is copied if the method might change the one that it came from. */
    private String parameterType(Variable parameter, Node where) {
        String type = names.type(parameter.type());
        if (analysis.flow().isChanged(parameter)) {
            if (parameter.isAssigned()) {
                throw new FlowException(
                        where.place(),
                        "in C++, a method cannot both change the items of \"" + parameter.name()
                                + "\" and give it a new value. Use a second variable.");
            }
            return type + "&";
        }
        boolean byReference = parameter.type().isCollection()
                || (parameter.type().is(STRING)
                        && !(impureMethod && analysis.effects().changesSharedStrings()));
        return byReference && !parameter.isAssigned() ? "const " + type + "&" : type;
    }
}
