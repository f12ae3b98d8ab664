package fogline.scheme.java;

import static fogline.scheme.tree.Expression.Form.INDEX;
import static fogline.scheme.tree.Expression.Form.LITERAL;
import static fogline.scheme.tree.Fragment.primary;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Facts;
import fogline.scheme.meaning.Type;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.syntax.ExpressionText;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import java.util.List;
import java.util.function.Function;

/** Java's spelling of expressions, where it differs from a scheme's: it compares objects by identity, and has no operators for lists. */
record JavaExpressions(Facts facts, Function<Node, Fragment> values) {
    Fragment of(Expression expression) {
        if (expression.assigns() && isListItem(expression.operand(0))) {
            throw new FlowException(
                    expression.place(), "an item of a list can be changed only by a statement of its own.");
        }
        return switch (expression.form()) {
            case LITERAL -> literal(expression.text(), facts.type(expression));
            case BINARY -> binary(expression);
            case CAST ->
                cast(
                        expression.operand(0),
                        facts.type(expression),
                        expression.text().isEmpty());
            case CONDITIONAL ->
                ExpressionText.of(
                        expression, operand -> isWidenedSmall(operand) ? exactly(operand) : values.apply(operand));
            case INDEX -> index(expression);
            case ITEMS -> items(expression);
            case NEW_ARRAY -> newArray(expression);
            default -> ExpressionText.of(expression, values);
        };
    }

    /** As {@link #of}, for one whose value is not used. */
    Fragment statement(Expression expression) {
        if (!expression.assigns() || !isListItem(expression.operand(0))) {
            return of(expression);
        }
        Expression item = (Expression) expression.operand(0);
        Type type = facts.type(item);
        String operator = expression.text().substring(0, expression.text().length() - 1);
        boolean steps = expression.operands().size() == 1;
        Fragment value = steps ? primary("1") : shown(expression.operand(1), type.is(Family.STRING));
        if (!operator.isEmpty()) {
            if (item.all()
                    .anyMatch(node -> node instanceof Expression inner
                            && (inner.assigns() || facts.method(inner).isPresent()))) {
                throw new FlowException(
                        item.place(), "this position would be worked out twice. Give it a variable first.");
            }
            value = Fragment.binary(index(item), operator, value);
            Type result = Type.widest(type, steps ? Type.INT : facts.type(expression.operand(1)));
            value = type.isNumber() && result.family() != type.family()
                    ? ExpressionText.cast(type.toString(), value)
                    : value;
        }
        return call(values.apply(item.operand(0)), "set", values.apply(item.operand(1)), value);
    }

    /** With the cast that Java would otherwise leave out, and without a box: overloads and "?" go by the type as written. */
    Fragment exactly(Node value) {
        Type type = facts.type(value);
        Node inner = value instanceof Expression cast
                        && cast.form() == Expression.Form.CAST
                        && cast.text().isEmpty()
                ? cast.operand(0)
                : value;
        return cast(inner, type.withBoxed(false), false);
    }

    private boolean isWidenedSmall(Node value) {
        return value instanceof Expression cast
                && cast.form() == Expression.Form.CAST
                && facts.type(cast.operand(0)).family().compareTo(Family.INT) < 0;
    }

    private static Fragment literal(String text, Type type) {
        String suffixed = type.is(Family.LONG) ? text.replaceFirst("[lL]?$", "L") : text;
        return new Fragment(suffixed, text.startsWith("-") ? Precedence.PREFIX : Precedence.PRIMARY);
    }

    private Fragment binary(Expression expression) {
        String operator = expression.text();
        Node left = expression.operand(0);
        Node right = expression.operand(1);
        Precedence kind = Precedence.ofOperator(operator);
        boolean joinsText = facts.type(expression).is(Family.STRING) && operator.startsWith("+");
        if (kind == Precedence.EQUALITY && !isLiteral(left, "null") && !isLiteral(right, "null")) {
            return equality(left, operator, right);
        } else if (kind == Precedence.ORDER && facts.type(left).is(Family.STRING)) {
            return Fragment.binary(call(values.apply(left), "compareTo", values.apply(right)), operator, primary("0"));
        }
        return Fragment.binary(shown(left, joinsText), operator, shown(right, joinsText));
    }

    private Fragment equality(Node left, String operator, Node right) {
        Type one = facts.type(left);
        Type other = facts.type(right);
        Type type = one.isKnown() ? one : other;
        Fragment first = values.apply(left);
        Fragment second = values.apply(right);
        if (type.isPrimitive() || !type.isKnown()) {
            boolean objects =
                    (one.boxed() || !one.isKnown()) && (other.boxed() || !other.isKnown()) && type.isPrimitive();
            return objects && !one.isKnown()
                    ? Fragment.binary(first, operator, ExpressionText.cast(other.toString(), second))
                    : Fragment.binary(objects ? ExpressionText.cast(one.toString(), first) : first, operator, second);
        }
        Fragment equal;
        if (isLiteral(left, "\"") || isLiteral(right, "\"")) {
            equal = isLiteral(left, "\"") ? call(first, "equals", second) : call(second, "equals", first);
        } else {
            equal = call(primary("Objects"), type.is(Family.ARRAY) ? "deepEquals" : "equals", first, second);
        }
        return operator.equals("==") ? equal : Fragment.prefix("!", equal);
    }

    /** Java widens a number by itself, unless it must also box it. */
    private Fragment cast(Node operand, Type type, boolean implied) {
        Fragment value = values.apply(operand);
        Type from = facts.type(operand);
        if ((implied && !type.boxed()) || (type.isKnown() && type.equals(from))) {
            return value;
        } else if (value.text().matches("0|-?[1-9]\\d*") && (type.is(Family.DOUBLE) || type.is(Family.LONG))) {
            return new Fragment(value.text() + (type.is(Family.LONG) ? "L" : ".0"), value.precedence());
        } else if (from.boxed() && from.family() != type.family()) {
            value = ExpressionText.cast(from.toString(), value);
        }
        return ExpressionText.cast(JavaTypes.of(from.isKnown() ? type.withBoxed(false) : type), value);
    }

    private Fragment index(Expression expression) {
        Type type = facts.type(expression.operand(0));
        return type.is(Family.LIST) || type.is(Family.STRING)
                ? call(
                        values.apply(expression.operand(0)),
                        type.is(Family.LIST) ? "get" : "charAt",
                        values.apply(expression.operand(1)))
                : ExpressionText.of(expression, values);
    }

    private Fragment items(Expression expression) {
        Type type = facts.type(expression);
        String items =
                ExpressionText.listed(expression.operands().stream().map(values).toList());
        if (type.is(Family.ARRAY)) {
            return primary("new " + JavaTypes.of(type) + " {" + items + "}");
        }
        boolean spreads = expression.operands().size() == 1 && type.item().is(Family.ARRAY);
        String list = spreads ? "Collections.singletonList(" : "List.of(";
        return primary("new ArrayList<>(" + (items.isEmpty() ? "" : list + items + ")") + ")");
    }

    /** Strings and inner arrays start empty, as they do in C++. */
    private Fragment newArray(Expression expression) {
        Type type = facts.type(expression);
        if (type.item().is(Family.STRING)) {
            return primary("Collections.nCopies("
                    + values.apply(expression.operand(0)).text() + ", \"\").toArray(String[]::new)");
        }
        Type leaf = type;
        while (leaf.is(Family.ARRAY)) {
            leaf = leaf.item();
        }
        if (leaf.is(Family.LIST)) {
            throw new FlowException(expression.place(), "Java cannot make an array of lists. Use a list of lists.");
        }
        Fragment array = ExpressionText.of(
                new Expression(expression.form(), JavaTypes.of(type), expression.operands(), expression.place()),
                values);
        boolean holdsNulls = leaf.is(Family.STRING)
                || expression.operands().size() < type.toString().split("\\[").length - 1;
        return holdsNulls ? primary("filledArray(" + array.text() + ")") : array;
    }

    /** An array that joins a string shows its items. */
    private Fragment shown(Node operand, boolean asText) {
        Type type = facts.type(operand);
        if (asText && type.toString().contains("[]>")) {
            return primary("arrayText(" + values.apply(operand).text() + ")");
        }
        return asText && type.is(Family.ARRAY)
                ? call(
                        primary("Arrays"),
                        type.item().is(Family.ARRAY) ? "deepToString" : "toString",
                        values.apply(operand))
                : values.apply(operand);
    }

    private boolean isListItem(Node target) {
        return target instanceof Expression item
                && item.form() == INDEX
                && facts.type(item.operand(0)).is(Family.LIST);
    }

    private static boolean isLiteral(Node node, String start) {
        return node instanceof Expression literal
                && literal.form() == LITERAL
                && literal.text().startsWith(start);
    }

    private static Fragment call(Fragment target, String method, Fragment... arguments) {
        return primary(target.target() + "." + method + "(" + ExpressionText.listed(List.of(arguments)) + ")");
    }
}
