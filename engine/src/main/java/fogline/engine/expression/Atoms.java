package fogline.engine.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.Input;
import fogline.engine.expression.syntax.Role;
import fogline.engine.expression.syntax.Token;
import fogline.engine.value.BadValue;
import fogline.engine.value.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives names and literals their values.
 *
 * @param computed further fields, whose columns follow those of the input
 */
record Atoms(ExpressionText source, Input input, List<Field> computed) {
    Expression value(Token token) {
        String text = token.text();
        try {
            return switch (token.role()) {
                case NAME, QUOTED_NAME -> field(token);
                case TEXT -> Constant.of(Type.STRING, text);
                case NUMBER -> number(text);
                case TRUTH -> text.equals("NULL") ? Constant.NULL : Constant.of(Type.BOOLEAN, text.equals("TRUE"));
                case TIMESTAMP -> Casts.cast(Constant.of(Type.STRING, text), Type.TIMESTAMP);
                case INTERVAL -> Interval.parse(text);
                case STAR -> throw new Misuse("\"*\" has a meaning only in count(*).");
                default -> throw new Misuse("\"AS " + text + "\" has a meaning only in CAST(value AS type).");
            };
        } catch (BadValue e) {
            return source.report(token, e.reason() + ".");
        }
    }

    private static Constant number(String text) {
        byte[] digits = text.getBytes(UTF_8);
        if (text.contains(".") || text.contains("e") || text.contains("E")) {
            return Constant.of(Type.DOUBLE, Numbers.parseDouble(digits, 0, digits.length));
        }
        return Constant.of(Type.LONG, Numbers.parseLong(digits, 0, digits.length));
    }

    private Expression field(Token token) {
        String name = token.text();
        Expression found = find(name);
        if (found != null) {
            return found;
        }
        int dot = name.indexOf('.');
        Expression object = dot < 0 ? null : find(name.substring(0, dot));
        if (object != null && object.type().equals(Type.JSON)) {
            return Overloads.call("->", List.of(object, Constant.of(Type.STRING, "$" + name.substring(dot))));
        }
        String advice = advice(token);
        if (advice != null) {
            return source.report(token, "there is no field \"" + name + "\". " + advice);
        }
        input.field(name, source.placeOf(token));
        return Faulty.INSTANCE;
    }

    private @Nullable Expression find(String name) {
        int index = input.schema().indexOf(name);
        if (index >= 0) {
            return new FieldValue(index, input.field(index).type());
        }
        int extra = new Schema(computed, null).indexOf(name);
        return extra < 0
                ? null
                : new FieldValue(
                        input.schema().size() + extra, computed.get(extra).type());
    }

    /** What to say of a missing field that was more likely meant as text. */
    private @Nullable String advice(Token token) {
        if (source.hides(token)) {
            return "If the variable holds text, put it in 'single quotes'.";
        } else if (Names.nearest(token.text(), input.schema().names()).isPresent()) {
            return null;
        } else if (token.role() == Role.QUOTED_NAME) {
            return "Text goes in 'single quotes'. "
                    + Names.hint(token.text(), input.schema().names());
        } else if (!source.scalar().plain()
                && token.text().equals(source.scalar().text())) {
            return "YAML takes one pair of quotes off, so write text as \"'" + token.text() + "'\".";
        }
        return null;
    }
}
