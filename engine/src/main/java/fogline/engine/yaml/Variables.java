package fogline.engine.yaml;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The values of <code>${NAME}</code> and <code>${NAME:-default}</code>. */
public final class Variables {
    public static final Variables NONE = new Variables(Map.of(), Map.of());

    /** For a file that is no flow: what looks like a variable stays as it is. */
    public static final Variables AS_TEXT = new Variables(Map.of(), Map.of());

    private final Map<String, String> values;

    /** Values given on the command line come before those of the environment. */
    public Variables(Map<String, String> given, Map<String, String> environment) {
        values = new HashMap<>(environment);
        values.putAll(given);
    }

    /**
     * Fills the variables in a value. What a variable holds is never searched for more variables.
     *
     * @param asked takes the name of each variable met
     */
    public Scalar fill(Scalar value, Consumer<String> asked) {
        String written = value.written();
        StringBuilder text = new StringBuilder();
        BitSet filled = new BitSet();
        Path folder = value.folder();
        int done = 0;
        for (Reference reference : references(value)) {
            text.append(unescaped(written.substring(done, reference.start())));
            String name = reference.name();
            asked.accept(name);
            String given = values.get(name);
            if (given != null && (reference.fallback().isEmpty() || !given.isEmpty())) {
                // Whoever supplies the start of a path means it from where they stand.
                folder = text.isEmpty() ? Path.of("") : folder;
                filled.set(text.length(), text.length() + given.length());
                text.append(given);
            } else {
                text.append(reference
                        .fallback()
                        .orElseThrow(() -> new FlowException(
                                value.placeOf(reference.start(), reference.end()),
                                "the variable " + name + " has no value. " + howToGive(name))));
            }
            done = reference.end();
        }
        text.append(unescaped(written.substring(done)));
        return new Scalar(text.toString(), written, value.plain(), folder, value.place(), filled);
    }

    /** A password belongs in neither the flow nor a command line, and an example of one would be masked. */
    private static String howToGive(String name) {
        return Passwords.isSecretName(name)
                ? "Set it in the environment."
                : "Pass --set " + name + "=VALUE, set it in the environment, or give it a default: ${" + name
                        + ":-VALUE}.";
    }

    /** A variable in a written value, from its dollar sign to just after its closing brace. */
    public record Reference(int start, int end, String name, Optional<String> fallback) {}

    public static List<Reference> references(Scalar value) {
        String written = value.written();
        List<Reference> references = new ArrayList<>();
        int done = 0;
        for (int start = written.indexOf("${"); start >= 0; start = written.indexOf("${", done)) {
            if (start > done && written.charAt(start - 1) == '$') {
                done = start + 2;
                continue;
            }
            done = closingBrace(value, start) + 1;
            String[] pieces = written.substring(start + 2, done - 1).split(":-", 2);
            checkName(pieces[0], value.placeOf(start, done));
            references.add(new Reference(
                    start, done, pieces[0], pieces.length > 1 ? Optional.of(pieces[1]) : Optional.empty()));
        }
        return references;
    }

    private static String unescaped(String text) {
        return text.replace("$${", "${");
    }

    /** Braces may nest, since a default may be a path with a field in it. */
    private static int closingBrace(Scalar value, int start) {
        int depth = 0;
        for (int i = start; i < value.written().length(); i++) {
            char letter = value.written().charAt(i);
            depth += letter == '{' ? 1 : 0;
            if (letter == '}' && --depth == 0) {
                return i;
            }
        }
        throw new FlowException(
                value.placeOf(start, start + 2),
                "this \"${\" has no closing \"}\". For the text itself, write \"$${\".");
    }

    private static void checkName(String name, Place place) {
        if (name.isEmpty() || !name.chars().allMatch(letter -> letter == '_' || Character.isLetterOrDigit(letter))) {
            throw new FlowException(
                    place,
                    "write a variable as ${NAME} or ${NAME:-default}, with a name of letters," + " digits and \"_\".");
        }
    }
}
