package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import java.util.List;
import java.util.function.Predicate;

/** The types of operators, whose operands are resolved. The rules are Java's, but strings and collections compare by value. */
record Operators(Facts facts, Conversions conversions) {
    Node unary(Expression expression) {
        Type type = facts.type(expression.operand(0));
        if (expression.text().equals("!")) {
            require(expression, one -> one.is(Family.BOOLEAN), "boolean");
            return facts.typed(expression, Type.BOOLEAN);
        }
        boolean bits = expression.text().equals("~");
        require(expression, bits ? Type::isWhole : Type::isNumber, bits ? "whole number" : "number");
        if (expression.assigns()) {
            noteTarget(expression.operand(0));
        }
        return facts.typed(expression, expression.assigns() ? type : Type.widest(type, type));
    }

    Node binary(Expression expression) {
        String operator = expression.text();
        Type left = facts.type(expression.operand(0));
        if (!expression.assigns()) {
            return facts.typed(expression, result(expression, operator));
        }
        noteTarget(expression.operand(0));
        if (operator.equals("=")) {
            Node value = conversions.to(expression.operand(1), left, "this assignment");
            return facts.typed(expression.with(List.of(expression.operand(0), value)), left);
        }
        Type result = result(expression, operator.substring(0, operator.length() - 1));
        if (result.is(Family.STRING)) {
            conversions.require(expression.operand(0), type -> type.is(Family.STRING), "String", quoted(expression));
        }
        return facts.typed(expression, left);
    }

    Node conditional(Expression expression) {
        Node test = conversions.to(expression.operand(0), Type.BOOLEAN, "\"?\"");
        Type yes = facts.type(expression.operand(1));
        Type no = facts.type(expression.operand(2));
        boolean mixed = yes.isNumber() && no.isNumber() && yes.family() != no.family();
        Type type =
                !no.isKnown() ? Type.UNKNOWN : mixed ? Type.widest(yes, no) : yes.withBoxed(yes.boxed() && no.boxed());
        return facts.typed(
                expression.with(List.of(
                        test,
                        conversions.to(expression.operand(1), type, "\"?\""),
                        conversions.to(expression.operand(2), type, "\"?\""))),
                type);
    }

    Node cast(Expression expression) {
        Type type = Type.parse(expression.text());
        if (type.isKnown()) {
            require(
                    expression,
                    from -> type.isNumber() ? from.isNumber() : from.fits(type),
                    type.isNumber() ? "number" : type.toString());
        }
        return facts.typed(expression, type);
    }

    Node index(Expression expression) {
        Node target = conversions.require(
                expression.operand(0),
                type -> TypeNotation.admits("sequence", type),
                "list, array or string",
                "\"[ ]\"");
        Type type = facts.type(target);
        Node position =
                type.isKnown() ? conversions.to(expression.operand(1), Type.INT, "a position") : expression.operand(1);
        return facts.typed(expression.with(List.of(target, position)), type.item());
    }

    private Type result(Expression expression, String operator) {
        Type left = facts.type(expression.operand(0));
        Type right = facts.type(expression.operand(1));
        boolean text = left.is(Family.STRING) || right.is(Family.STRING);
        Precedence kind = Precedence.ofOperator(operator);
        switch (kind) {
            case OR, AND -> require(expression, type -> type.is(Family.BOOLEAN), "boolean");
            case EQUALITY -> {
                if (!(left.isNumber() && right.isNumber())) {
                    conversions.to(expression.operand(1), left, "comparing with " + left);
                    if (left.toString().matches(".*\\[\\]>.*")) {
                        throw new FlowException(
                                expression.place(), "lists of arrays cannot be compared. Use lists of lists.");
                    }
                }
            }
            case ORDER ->
                require(expression, text ? type -> type.is(Family.STRING) : Type::isNumber, text ? "String" : "number");
            case BIT_OR, BIT_XOR, BIT_AND, SHIFT -> {
                if (kind != Precedence.SHIFT && left.is(Family.BOOLEAN)) {
                    require(expression, type -> type.is(Family.BOOLEAN), "boolean");
                    return Type.BOOLEAN;
                }
                require(expression, Type::isWhole, "whole number");
                return Type.widest(left, kind == Precedence.SHIFT ? left : right);
            }
            default -> {
                if (text && operator.equals("+")) {
                    require(expression, type -> !type.is(Family.VOID), "value");
                    return Type.STRING;
                }
                require(expression, Type::isNumber, "number");
                return Type.widest(left, right);
            }
        }
        return Type.BOOLEAN;
    }

    private void require(Expression expression, Predicate<Type> test, String wanted) {
        expression.operands().forEach(operand -> conversions.require(operand, test, wanted, quoted(expression)));
    }

    private void noteTarget(Node target) {
        boolean assignable = target instanceof Expression expression
                && switch (expression.form()) {
                    case NAME, FIELD -> true;
                    case INDEX -> !facts.type(expression.operand(0)).is(Family.STRING);
                    default -> false;
                };
        if (!assignable) {
            throw new FlowException(
                    target.place(), "only a variable, a field, or an item of an array or list can be given a value.");
        }
        facts.variable(target).ifPresent(Variable::noteAssignment);
    }

    private static String quoted(Expression expression) {
        return "\"" + expression.text() + "\"";
    }
}
