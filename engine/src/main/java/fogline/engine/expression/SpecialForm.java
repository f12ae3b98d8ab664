package fogline.engine.expression;

import fogline.api.data.Names;
import fogline.engine.expression.function.DatePart;
import fogline.engine.expression.function.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions that do not simply work on the values of all their arguments. */
enum SpecialForm {
    COALESCE("coalesce|ifnull(values...: T) -> T", "The first value that is not NULL."),
    NULLIF("nullif(value: T, unwanted: T) -> T", "The value, or NULL if it equals the other."),
    IF("if(condition: boolean, then: T, otherwise: T) -> T", "A `CASE` with one condition."),
    DATE_PART(
            "date_part|extract(part: string, time: timestamp) -> long",
            "Calls the function that `part` names, such as `'hour'` or `'epoch'`. Also written `extract(hour FROM time)`.");

    private final String signature;
    private final String help;

    SpecialForm(String signature, String help) {
        this.signature = signature;
        this.help = help;
    }

    static Optional<SpecialForm> find(String name) {
        return Arrays.stream(values())
                .filter(form -> form.signature().names().contains(name))
                .findFirst();
    }

    Signature signature() {
        return Signature.of(signature);
    }

    String help() {
        return help;
    }

    Expression call(String name, List<Expression> arguments) {
        if (!signature().takes(arguments.size())) {
            throw Overloads.misfit(name, arguments, List.of(signature()));
        }
        return switch (this) {
            case COALESCE -> Choice.of(List.of(), arguments);
            case IF -> Choice.ofArms(arguments, Coercion::toBoolean);
            case NULLIF ->
                Shared.of(
                        arguments.get(0),
                        value -> Choice.of(
                                List.of(Comparison.of("=", value, arguments.get(1))), List.of(Constant.NULL, value)));
            case DATE_PART -> Overloads.call(part(arguments), arguments.subList(1, 2));
        };
    }

    private static String part(List<Expression> arguments) {
        String part = new Literals(arguments).readConstant(0, Names::fold);
        String function = switch (part) {
            case "dow" -> "dayofweek";
            case "doy" -> "dayofyear";
            default -> part.endsWith("s") ? part.substring(0, part.length() - 1) : part;
        };
        List<String> parts = Stream.concat(
                        Arrays.stream(DatePart.values()).flatMap(each -> each.names().stream()), Stream.of("epoch"))
                .toList();
        if (!parts.contains(function)) {
            throw new Misuse(arguments.get(0), "\"" + part + "\" is not a part of a time. " + Names.hint(part, parts));
        }
        return function;
    }
}
