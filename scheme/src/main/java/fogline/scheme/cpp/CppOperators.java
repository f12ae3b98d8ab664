package fogline.scheme.cpp;

import static fogline.scheme.cpp.CppArithmetic.call;
import static fogline.scheme.meaning.Type.Family.BOOLEAN;
import static fogline.scheme.meaning.Type.Family.FLOAT;
import static fogline.scheme.meaning.Type.Family.STRING;

import fogline.api.option.FlowException;
import fogline.scheme.cpp.CppArithmetic.Operand;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Literals;
import fogline.scheme.meaning.Type;
import fogline.scheme.syntax.ExpressionText;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes operators, casts and assignments. */
final class CppOperators {
    private final Analysis analysis;
    private final Facts facts;
    private final Function<Node, Fragment> values;
    private final Sequencing sequencing;
    private final CppArithmetic arithmetic;

    CppOperators(Analysis analysis, Function<Node, Fragment> values, Sequencing sequencing) {
        this.analysis = analysis;
        this.facts = analysis.facts();
        this.values = values;
        this.sequencing = sequencing;
        this.arithmetic = new CppArithmetic(analysis.names(), analysis.bounds());
    }

    Fragment prefix(Expression expression) {
        Operand operand = operand(expression.operand(0));
        return expression.text().equals("-")
                ? arithmetic.negated(operand)
                : Fragment.prefix(expression.text(), operand.code());
    }

    Fragment binary(Expression expression) {
        Node left = expression.operand(0);
        Node right = expression.operand(1);
        String operator = expression.text();
        if (operator.equals("&&") || operator.equals("||")) {
            boolean idle = analysis.effects().isNullTest(left)
                    && ((Expression) left).text().equals("!=") == operator.equals("&&");
            return idle ? values.apply(right) : Fragment.binary(values.apply(left), operator, values.apply(right));
        }
        if (analysis.effects().isNullTest(expression)) {
            return Fragment.primary(String.valueOf(operator.equals("!=")));
        } else if (facts.type(expression).is(STRING) && sequencing.matters(expression.operands())) {
            // What stands in braces is worked out from left to right.
            return Fragment.primary("saa::join({"
                    + ExpressionText.listed(joined(expression)
                            .map(part -> CppArithmetic.text(operand(part)))
                            .toList()) + "})");
        }
        return sequencing.inOrder(
                expression.operands(),
                () -> arithmetic.binary(beside(left, operator, right), operator, beside(right, operator, left)));
    }

    private Stream<Node> joined(Node value) {
        return value instanceof Expression sum
                        && sum.form() == Expression.Form.BINARY
                        && sum.text().equals("+")
                        && facts.type(sum).is(STRING)
                ? sum.operands().stream().flatMap(this::joined)
                : Stream.of(value);
    }

    Fragment converted(Node value, Type to) {
        Optional<Long> constant = Literals.wholeValue(value, facts);
        Type from = facts.type(value);
        return constant.isPresent() && to.isNumber() && from.fits(to)
                ? CppLiterals.widened(constant.get(), to)
                : arithmetic.cast(values.apply(value), from, to);
    }

    /** {@code used} says whether anything takes its value. */
    Fragment assignment(Expression expression, boolean used) {
        Node target = expression.operand(0);
        boolean compound = !expression.text().equals("=");
        List<Node> parts = new ArrayList<>(target.children());
        List<Node> value =
                expression.operands().subList(1, expression.operands().size());
        value.forEach(one -> requireNullable(one, facts.type(target)));
        boolean targetActs = parts.stream().anyMatch(analysis.effects()::anyIn);
        boolean valueActs = value.stream().anyMatch(analysis.effects()::anyIn);
        Node before = ((Expression) target).with(target.children());
        List<Node> all = Stream.concat(Stream.of(target), value.stream()).toList();
        boolean reassigns =
                value.stream().flatMap(Node::all).anyMatch(node -> node instanceof Expression inner && inner.assigns());
        if (!targetActs
                && !(valueActs
                        && (reassigns
                                || (compound
                                        ? sequencing.matters(all)
                                        : !parts.isEmpty()
                                                && sequencing.matters(Stream.concat(parts.stream(), value.stream())
                                                        .toList()))))) {
            return assigned(expression, () -> values.apply(target), used, true);
        }
        List<Node> steps = new ArrayList<>(
                sequencing.moving(Stream.concat(parts.stream(), value.stream()).toList()));
        steps.removeIf(step -> value.stream().anyMatch(one -> one == step));
        if (compound) {
            steps.add(target);
        }
        steps.addAll(value);
        facts.copy(target, before);
        return sequencing.naming(steps, () -> assigned(expression, () -> values.apply(before), used, false));
    }

    void requireNullable(Node value, Type type) {
        if (type.isKnown() && Effects.isNull(value)) {
            throw new FlowException(
                    value.place(),
                    "in C++, a value of type " + type + " cannot be null. Use an empty one, and \"Is empty\".");
        }
    }

    /** {@code inPlace} says that the target still has its old value, so that C++'s short forms may be used. */
    private Fragment assigned(Expression expression, Supplier<Fragment> place, boolean used, boolean inPlace) {
        Fragment target = place.get();
        if (expression.text().equals("=")) {
            return Fragment.binary(target, "=", values.apply(expression.operand(1)));
        }
        boolean steps = expression.operands().size() == 1;
        String operator = expression.text().substring(0, expression.text().length() - 1);
        Operand left = operand(expression.operand(0));
        Operand right = steps
                ? new Operand(Fragment.primary("1"), Type.INT, Bounds.Range.of(1, 1))
                : beside(expression.operand(1), operator, expression.operand(0));
        Type type = left.type();
        Type result = Type.widest(type, Precedence.ofOperator(operator) == Precedence.SHIFT ? type : right.type());
        boolean postfix = expression.form() == Expression.Form.POSTFIX;
        if (inPlace && type.is(STRING)) {
            return Fragment.binary(target, "+=", CppArithmetic.text(right));
        } else if (inPlace
                && !type.is(BOOLEAN)
                && (steps || !result.isKnown() || result.family() == type.family())
                && arithmetic.helper(left, operator, right).isEmpty()) {
            return !steps
                    ? Fragment.binary(target, expression.text(), right.code())
                    : postfix
                            ? Fragment.primary(target.target() + expression.text())
                            : Fragment.prefix(expression.text(), target);
        }
        Fragment value = arithmetic.binary(left, operator, right);
        value = result.isKnown() ? arithmetic.cast(value, result, type) : value;
        return postfix && used ? call("std::exchange", target, value) : Fragment.binary(target, "=", value);
    }

    /** A whole number becomes floating by itself, except as a zero divisor, of which g++ warns, and in fmod of a float. */
    private Operand beside(Node value, String operator, Node other) {
        Type wide = Type.widest(facts.type(value), facts.type(other));
        boolean converts = wide.isNumber()
                && !wide.isWhole()
                && facts.type(value).isWhole()
                && (operator.equals("%")
                        ? wide.is(FLOAT)
                        : operator.equals("/")
                                && value.all()
                                        .noneMatch(node -> facts.variable(node).isPresent()));
        return converts
                ? new Operand(converted(value, wide), wide, analysis.bounds().of(value))
                : operand(value);
    }

    private Operand operand(Node value) {
        return new Operand(
                values.apply(value), facts.type(value), analysis.bounds().of(value));
    }
}
