package fogline.engine.expression;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Place;
import fogline.engine.expression.syntax.Role;
import fogline.engine.expression.syntax.Syntax;
import fogline.engine.expression.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns syntax into typed expressions. It reports each mistake and carries on, so that all are found.
 *
 * @param scope null where aggregates are not allowed
 */
record SyntaxCompiler(Atoms atoms, @Nullable AggregateScope scope) {
    /** Compiles what a field will hold. */
    Expression value(Syntax syntax) {
        Expression value = compile(syntax);
        if (value instanceof Interval) {
            return report(
                    syntax,
                    "this gives an interval, which no field can hold. Use epoch(...) for its seconds, or epoch_ms(...).");
        }
        return value;
    }

    Condition condition(Syntax syntax) {
        try {
            return new Condition(Coercion.toBoolean(compile(syntax)));
        } catch (Misuse e) {
            return new Condition(report(syntax, e));
        }
    }

    private Expression compile(Syntax syntax) {
        try {
            return syntax instanceof Syntax.Call call ? call(call) : atom(syntax.token());
        } catch (Misuse e) {
            return report(syntax, e);
        }
    }

    private Expression atom(Token token) {
        if (scope != null && (token.role() == Role.NAME || token.role() == Role.QUOTED_NAME)) {
            return attempt(() -> scope.field(token.text(), atoms.source().placeOf(token)));
        }
        return atoms.value(token);
    }

    private Expression call(Syntax.Call call) {
        if (scope != null && scope.functions().contains(call.name())) {
            return aggregate(call, scope);
        }
        if (call.name().equals("cast") || call.name().equals("try_cast")) {
            return cast(call);
        }
        if (call.token().role() == Role.FUNCTION && !FunctionNames.exists(call.name())) {
            return unknownFunction(call);
        }
        if (call.distinct() || call.filter() != null) {
            throw new Misuse("DISTINCT and FILTER go only with aggregates, and \"" + call.name() + "\" is not one.");
        }
        List<Expression> parts = new ArrayList<>();
        for (Syntax part : call.parts()) {
            parts.add(compile(part));
        }
        try {
            Expression result = Operations.apply(call.name(), parts);
            return anyFaulty(parts) ? Faulty.INSTANCE : result;
        } catch (Misuse e) {
            int culprit = IntStream.range(0, parts.size())
                    .filter(i -> e.blames(parts.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (culprit >= 0) {
                return parts.get(culprit) instanceof Faulty
                        ? Faulty.INSTANCE
                        : report(call.parts().get(culprit), e);
            }
            return anyFaulty(parts) ? Faulty.INSTANCE : report(call, e);
        }
    }

    private Expression unknownFunction(Syntax.Call call) {
        // The arguments of a misspelt aggregate are over records, so that is the only safe way to check them.
        for (Syntax part : call.parts()) {
            if (part instanceof Syntax.Atom ? part.token().role() != Role.STAR : scope == null) {
                new SyntaxCompiler(atoms, null).compile(part);
            }
        }
        return report(call, FunctionNames.whyNot(call.name(), scope == null ? List.of() : scope.functions()));
    }

    private Expression cast(Syntax.Call call) {
        if (call.parts().size() != 2 || call.parts().get(1).token().role() != Role.TYPE) {
            throw new Misuse("write this as CAST(value AS type).");
        }
        Syntax type = call.parts().get(1);
        Expression value = compile(call.parts().get(0));
        try {
            return Casts.cast(value, type.token().text(), call.name().equals("try_cast"));
        } catch (Misuse e) {
            return report(e.blames(value) ? call.parts().get(0) : type, e);
        }
    }

    private Expression aggregate(Syntax.Call call, AggregateScope aggregates) {
        SyntaxCompiler overRecords = new SyntaxCompiler(atoms, null);
        boolean star = call.parts().size() == 1 && call.parts().get(0).token().role() == Role.STAR;
        List<Expression> arguments = new ArrayList<>();
        for (Syntax part : star ? List.<Syntax>of() : call.parts()) {
            arguments.add(overRecords.value(part));
        }
        Condition filter = call.filter() == null ? null : overRecords.condition(call.filter());
        if (anyFaulty(arguments)) {
            return Faulty.INSTANCE;
        }
        Place place = atoms.source().placeOf(call.token());
        return attempt(() ->
                aggregates.aggregate(new AggregateCall(call.name(), arguments, star, call.distinct(), filter, place)));
    }

    private Expression attempt(Supplier<Expression> lookup) {
        return atoms.source().mistakes().attempt(lookup).orElse(Faulty.INSTANCE);
    }

    private static boolean anyFaulty(List<Expression> parts) {
        for (Expression part : parts) {
            if (part instanceof Faulty) {
                return true;
            }
        }
        return false;
    }

    private Expression report(Syntax syntax, Misuse misuse) {
        return report(syntax, requireNonNull(misuse.getMessage()));
    }

    private Expression report(Syntax syntax, String message) {
        return atoms.source().report(syntax.token(), message);
    }
}
