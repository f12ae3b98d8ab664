package fogline.engine.expression;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.engine.expression.syntax.Parser;
import fogline.engine.expression.syntax.Role;
import fogline.engine.expression.syntax.Syntax;
import fogline.engine.expression.syntax.SyntaxMistake;
import fogline.engine.expression.syntax.Token;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compiles SQL expressions. A mistake goes to {@link Input#mistakes}, and gives a stand-in of {@link Type#NULL} so that
 * checks go on.
 */
public final class Expressions {
    private Expressions() {}

    public static Expression compile(Scalar source, Input input) {
        return compile(source, input, List.of());
    }

    /**
     * Compiles an expression that may also use further fields.
     *
     * @param computed their columns follow the input's in the batch; a field of the input with the same name wins
     */
    public static Expression compile(Scalar source, Input input, List<Field> computed) {
        return compiler(source, input, computed, null).value(parse(source, input));
    }

    /** Compiles an expression over groups of the input's records, such as {@code max(temp) - min(temp)}. */
    public static Expression compile(Scalar source, Input input, AggregateScope scope) {
        return compiler(source, input, List.of(), scope).value(parse(source, input));
    }

    public static Condition condition(Scalar source, Input input) {
        return compiler(source, input, List.of(), null).condition(parse(source, input));
    }

    /** The expression that gives one column of the batch. */
    public static Expression column(int index, Type type) {
        return new FieldValue(index, type);
    }

    /** The expression that gives a field of JSON arrays as an {@code array<json>}. */
    public static Expression jsonElements(FieldRef field) {
        return Casts.cast(column(field.index(), Type.JSON), Type.arrayOf(Type.JSON));
    }

    /** The value of an expression that needs no record and is not NULL, as an object of {@link Values}. */
    public static Optional<Object> constant(Expression expression) {
        return Optional.ofNullable(expression instanceof Constant constant ? constant.value() : null);
    }

    private static SyntaxCompiler compiler(
            Scalar source, Input input, List<Field> computed, @Nullable AggregateScope scope) {
        return new SyntaxCompiler(new Atoms(new ExpressionText(source, input.mistakes()), input, computed), scope);
    }

    /** YAML takes the quotes off "Air Temp" and "rx-power", so all of the text may be the name of one field. */
    private static Syntax parse(Scalar source, Input input) {
        String text = source.text();
        boolean namesField = input.schema().indexOf(text) >= 0;
        Syntax field = new Syntax.Atom(new Token(Role.QUOTED_NAME, text, 0, text.length()));
        try {
            Syntax parsed = Parser.parse(text);
            return namesField && parsed instanceof Syntax.Call ? field : parsed;
        } catch (SyntaxMistake e) {
            if (namesField) {
                return field;
            }
            new ExpressionText(source, input.mistakes()).report(e.token(), requireNonNull(e.getMessage()));
            return new Syntax.Atom(new Token(Role.TRUTH, "NULL", 0, 0));
        }
    }
}
