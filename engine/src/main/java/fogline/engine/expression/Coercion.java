package fogline.engine.expression;

import fogline.api.data.Type;
import fogline.engine.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The conversions that need no CAST: of NULL to anything, of a long to a double, and of a string literal to what it meets. */
final class Coercion {
    private Coercion() {}

    /** These values, all of one type. */
    static List<Expression> unify(List<Expression> values) {
        List<Expression> unified = new ArrayList<>();
        for (Expression value : values) {
            if (value instanceof Interval model) {
                for (Expression each : values) {
                    unified.add(toInterval(each, model.months()).orElseThrow(() -> mismatch(values)));
                }
                return unified;
            }
        }
        Type type = commonType(values);
        if (type == null) {
            throw mismatch(values);
        }
        for (Expression value : values) {
            unified.add(Casts.cast(value, type));
        }
        return unified;
    }

    /** The type that all of these can take, or null if there is none. */
    static @Nullable Type commonType(List<Expression> values) {
        Type common = Type.NULL;
        boolean hasLiteral = false;
        for (Expression value : values) {
            if (Constant.textOf(value) != null) {
                hasLiteral = true;
            } else if (widens(common, value.type())) {
                common = value.type();
            } else if (!widens(value.type(), common)) {
                return null;
            }
        }
        return hasLiteral && common.equals(Type.NULL) ? Type.STRING : common;
    }

    static boolean widens(Type from, Type to) {
        if (from.kind() == Type.Kind.ARRAY && to.kind() == Type.Kind.ARRAY) {
            return widens(from.elementType(), to.elementType());
        }
        return from.equals(to) || from.equals(Type.NULL) || (from.equals(Type.LONG) && to.equals(Type.DOUBLE));
    }

    static Optional<Expression> toInterval(Expression value, boolean months) {
        if (value.type().equals(Type.NULL)) {
            return Optional.of(new Interval(Constant.of(Type.LONG, null), months));
        }
        String text = Constant.textOf(value);
        try {
            Expression read = text == null ? value : Interval.parse(text);
            return Optional.ofNullable(read instanceof Interval interval && interval.months() == months ? read : null);
        } catch (BadValue e) {
            throw Misuse.of(value, e);
        }
    }

    /** The value as a condition. */
    static Expression toBoolean(Expression value) {
        if (!widens(value.type(), Type.BOOLEAN)) {
            throw new Misuse(
                    value,
                    "a condition must be true or false, but this is of type " + Interval.typeName(value)
                            + ". Compare it with something.");
        }
        return Casts.cast(value, Type.BOOLEAN);
    }

    static String typeNames(List<Expression> values) {
        return values.stream().map(Interval::typeName).collect(Collectors.joining(", "));
    }

    private static Misuse mismatch(List<Expression> values) {
        List<String> types = values.stream()
                .map(Interval::typeName)
                .filter(name -> !name.equals("null"))
                .distinct()
                .toList();
        return new Misuse("the types " + String.join(" and ", types) + " do not go together here. "
                + (types.contains("interval")
                        ? "Write a length of time as INTERVAL 5 SECOND, or take its seconds with epoch(...)."
                        : "Convert one with CAST(... AS type)."));
    }
}
