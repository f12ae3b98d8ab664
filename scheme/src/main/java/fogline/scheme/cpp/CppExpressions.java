package fogline.scheme.cpp;

import static fogline.scheme.cpp.CppArithmetic.call;
import static fogline.scheme.meaning.Type.Family.STRING;
import static fogline.scheme.tree.Fragment.primary;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Variable;
import fogline.scheme.syntax.ExpressionText;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** C++'s spelling of expressions. */
record CppExpressions(
        Analysis analysis, Function<Node, Fragment> values, Sequencing sequencing, CppOperators operators) {
    private static final Set<String> JAVA_CLASSES = Set.of(
            "Math",
            "String",
            "Integer",
            "Long",
            "Double",
            "Character",
            "Boolean",
            "Arrays",
            "Collections",
            "Objects",
            "System");

    Fragment of(Expression expression) {
        if (expression.assigns()) {
            return operators.assignment(expression, true);
        }
        List<Node> operands = expression.operands();
        Type type = type(expression);
        return switch (expression.form()) {
            case LITERAL -> CppLiterals.of(expression.text(), type);
            case NAME -> name(expression);
            case PREFIX -> operators.prefix(expression);
            case BINARY -> operators.binary(expression);
            case CAST -> operators.converted(operands.get(0), type);
            case CONDITIONAL ->
                Fragment.conditional(
                        values.apply(operands.get(0)),
                        CppLiterals.asString(values.apply(operands.get(1))),
                        values.apply(operands.get(2)));
            case INDEX -> sequencing.inOrder(operands, () -> index(operands.get(0), operands.get(1)));
            case FIELD -> primary(owner(expression) + member(expression));
            case CALL, METHOD, NEW -> sequencing.inOrder(operands, () -> invocation(expression));
            case NEW_ARRAY -> sequencing.inOrder(operands, () -> newArray(type, operands));
            case ITEMS ->
                sequencing.inOrder(
                        operands,
                        () -> primary(analysis.names().type(type) + "{"
                                + ExpressionText.listed(
                                        operands.stream().map(values).toList()) + "}"));
            default -> ExpressionText.of(expression, values);
        };
    }

    private Fragment name(Expression name) {
        if (name.text().equals("this")) {
            if (analysis.names().isPointer(type(name))) {
                throw new FlowException(name.place(), "in C++, \"this\" can stand only before a field or a method.");
            }
            return new Fragment("*this", Precedence.PREFIX);
        }
        return primary(member(name));
    }

    private String member(Expression name) {
        return analysis.facts().variable(name).isPresent()
                ? analysis.names().ofVariable(name.text())
                : type(name).name().isEmpty() ? name.text() : analysis.names().of(name.text());
    }

    /** What stands before a member's name, up to the dot, the arrow or the colons. */
    private String owner(Expression member) {
        Node target = member.operand(0);
        String written = target instanceof Expression name
                        && analysis.facts().variable(name).isEmpty()
                        && (name.form() == Expression.Form.NAME || name.form() == Expression.Form.FIELD)
                ? name.text()
                : "";
        boolean own = analysis.names().declaration(written).isPresent();
        if (type(target).isKnown() || (JAVA_CLASSES.contains(written) && !own)) {
            throw new FlowException(
                    member.place(),
                    "\"" + (written.isEmpty() ? type(target) : written) + "." + member.text()
                            + "\" is Java's own, and no element gives it a template for C++.");
        } else if (written.equals("this")) {
            return "this->";
        } else if (own
                || (!written.isEmpty() && type(target).name().isEmpty() && Character.isUpperCase(written.charAt(0)))) {
            return (own
                            ? analysis.names().className(written)
                            : values.apply(target).text()) + "::";
        }
        return values.apply(target).target() + (analysis.names().isPointer(type(target)) ? "->" : ".");
    }

    private Fragment invocation(Expression call) {
        boolean hasTarget = call.form() == Expression.Form.METHOD;
        Optional<Use> callee = analysis.effects().callee(call);
        List<Variable> parameters = callee.map(analysis.effects()::parameters).orElse(List.of());
        List<Node> written =
                call.operands().subList(hasTarget ? 1 : 0, call.operands().size());
        Fragment[] arguments = new Fragment[written.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = values.apply(written.get(i));
            if (i < parameters.size()) {
                operators.requireNullable(written.get(i), parameters.get(i).type());
                requireLasting(written.get(i), callee.orElseThrow());
                if (analysis.flow().isChanged(parameters.get(i))
                        && !analysis.flow().isStored(written.get(i))) {
                    arguments[i] = call("saa::temporary", arguments[i]);
                } else if (analysis.names().isOverloaded(call.text())) {
                    arguments[i] = CppLiterals.asString(arguments[i]);
                }
            }
        }
        if (call.form() == Expression.Form.NEW) {
            String name = type(call).isKnown()
                    ? analysis.names().type(type(call))
                    : analysis.names().className(call.text());
            return call(analysis.names().isPointer(type(call)) ? "std::make_shared<" + name + ">" : name, arguments);
        }
        String name = callee.isPresent() ? analysis.names().of(call.text()) : call.text();
        return call((hasTarget ? owner(call) : "") + name, arguments);
    }

    /** A C++ parameter refers to the field itself, and not to the items that it had. */
    private void requireLasting(Node argument, Use callee) {
        if (analysis.facts()
                .variable(argument)
                .filter(one -> one.isField()
                        && one.type().isCollection()
                        && analysis.effects().mayAssign(callee, one))
                .isPresent()) {
            throw new FlowException(
                    argument.place(),
                    "in C++, a field cannot be passed to a method that gives it a new value. Write Copy (...) around it.");
        }
    }

    private Fragment index(Node target, Node position) {
        Fragment of = values.apply(target);
        Fragment at = values.apply(position);
        if (type(target).is(STRING)) {
            return call("saa::charAt", of, at);
        }
        return type(target).isCollection()
                ? call(of.target() + ".at", at)
                : primary(of.target() + "[" + at.text() + "]");
    }

    private Fragment newArray(Type type, List<Node> sizes) {
        Fragment size = values.apply(sizes.get(0));
        size = analysis.bounds().of(sizes.get(0)).least().signum() < 0 ? call("saa::count", size) : size;
        String name = analysis.names().type(type);
        return sizes.size() == 1
                ? call(name, size)
                : call(name, size, newArray(type.item(), sizes.subList(1, sizes.size())));
    }

    private Type type(Node value) {
        return analysis.facts().type(value);
    }
}
