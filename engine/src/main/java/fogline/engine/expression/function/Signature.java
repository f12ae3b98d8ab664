package fogline.engine.expression.function;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a function takes and gives, written as {@code name|alias(first: type, optional?: type, more...: type) -> type}.
 *
 * <p>Besides the types of fields there are {@code interval}, {@code months}, {@code any}, and {@code T}, which is one
 * type wherever it appears.
 */
public record Signature(List<String> names, List<Parameter> parameters, String result) {
    /** One place for an argument. */
    public record Parameter(String name, String type) {
        boolean isOptional() {
            return name.endsWith("?");
        }

        boolean repeats() {
            return name.contains("...");
        }
    }

    public static Signature of(String text) {
        int open = text.indexOf('(');
        int close = text.indexOf(')');
        List<Parameter> parameters = new ArrayList<>();
        for (String parameter : text.substring(open + 1, close).split(",", -1)) {
            String[] nameAndType = parameter.split(":", -1);
            if (nameAndType.length == 2) {
                parameters.add(new Parameter(nameAndType[0].strip(), nameAndType[1].strip()));
            }
        }
        String names = text.substring(0, open);
        return new Signature(
                names.equals("||") ? List.of(names) : List.of(names.split("\\|", -1)),
                List.copyOf(parameters),
                text.substring(close + ") -> ".length()));
    }

    public String name() {
        return names.get(0);
    }

    /** Whether it is written as a mark or a keyword, and not as a call. */
    public boolean isOperator() {
        return !Character.isLowerCase(name().charAt(0));
    }

    public boolean takes(int arguments) {
        if (arguments < parameters.size()) {
            return parameters.get(arguments).isOptional();
        }
        return arguments == parameters.size()
                || (!parameters.isEmpty()
                        && parameters.get(parameters.size() - 1).repeats());
    }

    public String typeOf(int argument) {
        return parameters.get(Math.min(argument, parameters.size() - 1)).type();
    }

    /** How it is used, without its result. */
    public String usage() {
        if (!isOperator()) {
            return parameters.stream()
                    .map(parameter -> parameter.name() + ": " + parameter.type())
                    .collect(Collectors.joining(", ", name() + "(", ")"));
        }
        if (parameters.size() == 1) {
            return name() + typeOf(0);
        }
        return name().equals("[]") ? typeOf(0) + "[" + typeOf(1) + "]" : typeOf(0) + " " + name() + " " + typeOf(1);
    }
}
