package fogline.engine.expression;

import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.engine.expression.function.Body;
import fogline.engine.expression.function.Conversions;
import java.util.List;

/** {@code CAST}, and the names of the types that it takes. */
final class Casts {
    private Casts() {}

    /** A constant that cannot be converted is a mistake now, since every record would be rejected. */
    static Expression cast(Expression value, Type to) {
        return convert(value, to, false);
    }

    static Expression cast(Expression value, String typeName, boolean orNull) {
        if (Names.fold(typeName).equals("date")) {
            return Overloads.call(
                    "date_trunc", List.of(Constant.of(Type.STRING, "day"), convert(value, Type.TIMESTAMP, orNull)));
        }
        return convert(value, type(typeName), orNull);
    }

    private static Expression convert(Expression value, Type to, boolean orNull) {
        Type from = value.type();
        if (value instanceof Interval) {
            throw new Misuse("an interval cannot be cast. Use epoch(...) for its seconds, or epoch_ms(...).");
        } else if (from.equals(to)) {
            return value;
        } else if (from.equals(Type.NULL)) {
            return Constant.of(to, null);
        } else if (value instanceof Constant number && from.equals(Type.LONG) && to.equals(Type.DOUBLE)) {
            return Constant.of(to, number.value());
        }
        Body body = Conversions.between(from, to).orElseThrow(() -> impossible(from, to));
        Expression cast = new Invocation("cast", orNull ? Conversions.orNull(body) : body, false, List.of(value), to);
        if (!(value instanceof Constant)) {
            return cast;
        }
        Failures failures = new Failures();
        Expression folded = Constant.fold(cast, failures);
        if (!failures.isEmpty()) {
            throw new Misuse(value, failures.reason(0) + ".");
        }
        return folded;
    }

    private static Misuse impossible(Type from, Type to) {
        String advice = "";
        if (from.isNumber() && to.equals(Type.TIMESTAMP)) {
            advice = " Use to_timestamp(...) for seconds, or epoch_ms(...) for milliseconds.";
        } else if (from.equals(Type.TIMESTAMP) && to.isNumber()) {
            advice = " Use epoch(...) for seconds, or epoch_ms(...) for milliseconds.";
        }
        return new Misuse("there is no cast from " + from + " to " + to + "." + advice);
    }

    static Type type(String name) {
        if (name.endsWith("[]")) {
            return Type.arrayOf(type(name.substring(0, name.length() - 2)));
        }
        return switch (Names.fold(name)) {
            case "boolean", "bool" -> Type.BOOLEAN;
            case "long", "bigint", "integer", "int" -> Type.LONG;
            case "double", "float", "real" -> Type.DOUBLE;
            case "string", "varchar", "text" -> Type.STRING;
            case "timestamp", "timestamptz", "datetime" -> Type.TIMESTAMP;
            case "bytes", "blob" -> Type.BYTES;
            case "json" -> Type.JSON;
            case "decimal", "numeric" ->
                throw new Misuse("there are no decimals. Use round(CAST(... AS double), digits).");
            default ->
                throw new Misuse("\"" + name + "\" is not a type. "
                        + Names.hint(
                                name, Type.SCALARS.stream().map(Type::toString).toList()));
        };
    }
}
