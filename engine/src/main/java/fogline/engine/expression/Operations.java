package fogline.engine.expression;

import fogline.api.data.Type;
import java.util.List;

/** Makes the expression for an operator or function, by the name that {@link Syntax.Call} gives it. */
final class Operations {
    private Operations() {}

    /** The result is computed at once if every part is a constant. */
    static Expression apply(String name, List<Expression> parts) {
        Expression result = parts.isEmpty() ? function(name, parts) : operator(name, parts.get(0), parts);
        for (Expression part : parts) {
            if (!(Interval.unmarked(part) instanceof Constant)) {
                return result;
            }
        }
        return Interval.like(result, Constant.fold(Interval.unmarked(result), new Failures()));
    }

    private static Expression operator(String name, Expression first, List<Expression> parts) {
        Expression last = parts.get(parts.size() - 1);
        return switch (name) {
            case "()" -> first;
            case "+", "-", "*", "/" -> arithmetic(name, parts);
            case "=", "==", "<>", "!=", "<", "<=", ">", ">=" -> Comparison.of(name, first, last);
            case "AND", "OR" ->
                new Connective(name.equals("OR"), List.of(Coercion.toBoolean(first), Coercion.toBoolean(last)));
            case "NOT" -> new Negation(Coercion.toBoolean(first));
            case "IS NULL" -> new NullTest(first);
            case "IS TRUE", "IS FALSE" ->
                new Negation(
                        Distinction.of(Coercion.toBoolean(first), Constant.of(Type.BOOLEAN, name.equals("IS TRUE"))));
            case "IS DISTINCT FROM" -> Distinction.of(first, last);
            case "IN" -> Membership.of(parts);
            case "IN ARRAY" -> Overloads.call("list_contains", List.of(last, first));
            case "BETWEEN" ->
                Shared.of(
                        first,
                        value -> new Connective(
                                false,
                                List.of(Comparison.of(">=", value, parts.get(1)), Comparison.of("<=", value, last))));
            case "CASE WHEN" -> Choice.ofArms(parts, Coercion::toBoolean);
            case "CASE" ->
                Shared.of(
                        first,
                        value -> Choice.ofArms(
                                parts.subList(1, parts.size()), candidate -> Comparison.of("=", value, candidate)));
            default -> function(name, parts);
        };
    }

    private static Expression arithmetic(String name, List<Expression> parts) {
        for (Expression part : parts) {
            if (part instanceof Interval || !Coercion.widens(part.type(), Type.DOUBLE)) {
                return Overloads.call(name, parts);
            }
        }
        if (parts.size() == 2) {
            return Arithmetic.of(name.charAt(0), parts.get(0), parts.get(1));
        }
        return name.equals("+") ? parts.get(0) : Arithmetic.of('*', Constant.of(Type.LONG, -1L), parts.get(0));
    }

    private static Expression function(String name, List<Expression> arguments) {
        return SpecialForm.find(name)
                .map(form -> form.call(name, arguments))
                .orElseGet(() -> Overloads.call(name, arguments));
    }
}
