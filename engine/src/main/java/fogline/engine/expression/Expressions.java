package fogline.engine.expression;

import fogline.api.data.Type;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import java.util.List;
import java.util.Optional;

/**
 * Compiles SQL expressions. A mistake goes to {@link Input#mistakes}, and gives a stand-in of {@link Type#NULL} so that
 * checks go on.
 */
public final class Expressions {
    private Expressions() {}

    public static Expression compile(Scalar source, Input input) {
        FieldRef field = input.field(source);
        return column(field.index(), field.type());
    }

    /** Compiles an expression over groups of the input's records, such as {@code max(temp) - min(temp)}. */
    public static Expression compile(Scalar source, Input input, AggregateScope scope) {
        String[] parts = source.text().split("[()]", -1);
        if (parts.length == 1) {
            return scope.field(parts[0], source.place());
        }
        boolean star = parts[1].equals("*");
        List<Expression> arguments = star ? List.of() : List.of(compile(source.withText(parts[1]), input));
        return scope.aggregate(new AggregateCall(parts[0], arguments, star, false, null, source.place()));
    }

    public static Condition condition(Scalar source, Input input) {
        return new Condition(compile(source, input));
    }

    /** The expression that gives one column of the batch. */
    public static Expression column(int index, Type type) {
        return new FieldValue(index, type);
    }

    /** The value of an expression that needs no record and is not NULL, as an object of {@link Values}. */
    public static Optional<Object> constant(Expression expression) {
        return Optional.ofNullable(expression instanceof Constant constant ? constant.value() : null);
    }
}
