package fogline.engine.expression;

import fogline.api.data.Type;
import fogline.engine.expression.function.Body;
import fogline.engine.expression.function.Definition;
import fogline.engine.expression.function.Family;
import fogline.engine.expression.function.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the form of a function that fits some arguments, and converts them to its types. */
final class Overloads {
    private Overloads() {}

    static Expression call(String name, List<Expression> arguments) {
        List<Definition> definitions = Family.find(name);
        Misuse badLiteral = null;
        for (Definition definition : definitions) {
            Signature signature = definition.signature();
            Type shared = signature.takes(arguments.size()) ? sharedType(signature, arguments) : null;
            try {
                List<Expression> converted = shared == null ? null : convert(signature, arguments, shared);
                if (shared != null && converted != null) {
                    return invoke(name, definition, converted, shared);
                }
            } catch (Misuse e) {
                // A later form may read the same literal as another type.
                badLiteral = badLiteral == null ? e : badLiteral;
            }
        }
        throw badLiteral != null
                ? badLiteral
                : misfit(
                        name,
                        arguments,
                        definitions.stream().map(Definition::signature).toList());
    }

    static Misuse misfit(String name, List<Expression> arguments, List<Signature> signatures) {
        String given = "\"" + name + "\" cannot take (" + Coercion.typeNames(arguments) + "). ";
        if (signatures.isEmpty() || signatures.get(0).isOperator()) {
            boolean joins = name.equals("+") && arguments.get(0).type().equals(Type.STRING);
            boolean times = arguments.get(0).type().equals(Type.TIMESTAMP)
                    || arguments.stream().anyMatch(Interval.class::isInstance);
            return new Misuse(given
                    + (times
                            ? "Move a timestamp by a length such as INTERVAL 5 SECOND, or take seconds with epoch(...)."
                            : "Convert with CAST(... AS type).")
                    + (joins ? " To join text, use ||." : ""));
        }
        return new Misuse(
                given + signatures.stream().map(Signature::usage).collect(Collectors.joining(" or ", "Write ", ".")));
    }

    /** What {@code T} stands for in this call, or null if the arguments disagree. */
    private static @Nullable Type sharedType(Signature signature, List<Expression> arguments) {
        List<Expression> samples = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Type type = arguments.get(i).type();
            if (signature.typeOf(i).equals("T")) {
                samples.add(arguments.get(i));
            } else if (signature.typeOf(i).equals("array<T>") && type.kind() == Type.Kind.ARRAY) {
                samples.add(Constant.of(type.elementType(), null));
            }
        }
        return Coercion.commonType(samples);
    }

    private static @Nullable List<Expression> convert(Signature signature, List<Expression> arguments, Type shared) {
        List<Expression> converted = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = convert(arguments.get(i), signature.typeOf(i), shared);
            if (argument == null) {
                return null;
            }
            converted.add(argument);
        }
        return converted;
    }

    private static @Nullable Expression convert(Expression argument, String wanted, Type shared) {
        if (isInterval(wanted)) {
            return Coercion.toInterval(argument, wanted.equals("months"))
                    .map(Interval::unmarked)
                    .orElse(null);
        } else if (argument instanceof Interval) {
            return null;
        } else if (wanted.equals("any")) {
            return argument;
        }
        Type type = type(wanted, shared);
        boolean fits = Coercion.widens(argument.type(), type)
                || (argument.type().equals(Type.STRING) && type.equals(Type.JSON))
                || (Constant.textOf(argument) != null && (wanted.equals("T") || type.equals(Type.TIMESTAMP)));
        return fits ? Casts.cast(argument, type) : null;
    }

    private static Expression invoke(String name, Definition definition, List<Expression> arguments, Type shared) {
        String result = definition.signature().result();
        Body body = definition.body().apply(new Literals(arguments));
        Type type = isInterval(result) ? Type.LONG : type(result, shared);
        Expression call = new Invocation(name, body, definition.seesNulls(), arguments, type);
        return isInterval(result) ? new Interval(call, result.equals("months")) : call;
    }

    private static boolean isInterval(String type) {
        return type.equals("interval") || type.equals("months");
    }

    private static Type type(String name, Type shared) {
        if (name.startsWith("array<")) {
            return Type.arrayOf(type(name.substring("array<".length(), name.length() - 1), shared));
        }
        return name.equals("T") ? shared : Casts.type(name);
    }
}
