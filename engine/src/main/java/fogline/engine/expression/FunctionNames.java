package fogline.engine.expression;

import fogline.api.data.Names;
import fogline.engine.expression.function.Family;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Knows which functions there are, and what to say of one that there is not. */
final class FunctionNames {
    private static final List<String> AGGREGATES = List.of(
            "count", "sum", "avg", "min", "max", "stddev", "first", "last", "median", "quantile_cont", "regr_slope");

    private FunctionNames() {}

    static boolean exists(String name) {
        return SpecialForm.find(name).isPresent() || !Family.find(name).isEmpty();
    }

    /** Explains a missing function, in a place where these aggregates could be called. */
    static String whyNot(String name, Collection<String> aggregates) {
        if (AGGREGATES.contains(name)) {
            return "\"" + name
                    + "\" is an aggregate. It works only in a window's \"compute\", and not inside another aggregate."
                    + (name.equals("min") || name.equals("max")
                            ? " For values of one record, use least or greatest."
                            : "");
        }
        String advice = switch (name) {
            case "now", "today", "random" ->
                "A flow must give the same result when it runs again. For a record's time of arrival, read a field from $received.";
            case "interval" -> "Write n * INTERVAL 1 SECOND.";
            default ->
                Names.nearest(name, all(aggregates))
                        .map(nearest -> "Did you mean \"" + nearest + "\"?")
                        .orElse("The flow reference lists them all.");
        };
        return "there is no function \"" + name + "\". " + advice;
    }

    private static List<String> all(Collection<String> aggregates) {
        Stream<String> functions = ExpressionReference.signatures()
                .filter(signature -> !signature.isOperator())
                .flatMap(signature -> signature.names().stream());
        return Stream.of(aggregates.stream(), functions, Stream.of("cast", "try_cast"))
                .flatMap(names -> names)
                .toList();
    }
}
