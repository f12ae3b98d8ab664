package fogline.connectors.jdbc;

import fogline.api.option.FlowException;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A statement whose {@code :field} parameters have become the driver's.
 *
 * @param parameters the field of each, in order
 */
record NamedSql(String text, List<FieldRef> parameters) {
    private static final String COMMON = "--[^\\n]*+|'[^']*+'|\"[^\"]*+\"|::|\\w[\\w$]*+";

    /** What may hold a colon that is no parameter. A doubled quote reads as two quoted parts in a row. */
    private static final Pattern POSTGRES_OPAQUE = Pattern.compile(
            "[eE]'(?:[^'\\\\]++|\\\\.|'')*+'|(\\$(?:[^\\W\\d]\\w*)?\\$).*?\\1|\\w++:(?!:)|" + COMMON,
            Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern SQLITE_OPAQUE =
            Pattern.compile("`[^`]*+`|\\[[^\\]]*+]|" + COMMON, Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern PARAMETER =
            Pattern.compile(":(?:([^\\W\\d]\\w*)|\"([^\"]+)\")", Pattern.UNICODE_CHARACTER_CLASS);

    static NamedSql of(Scalar sql, Database database, Input input) {
        String source = sql.text();
        boolean postgres = database instanceof Postgres;
        Matcher opaque = (postgres ? POSTGRES_OPAQUE : SQLITE_OPAQUE).matcher(source);
        Matcher parameter = PARAMETER.matcher(source);
        StringBuilder text = new StringBuilder();
        List<FieldRef> parameters = new ArrayList<>();
        boolean ended = false;
        int at = 0;
        while (at < source.length()) {
            char first = source.charAt(at);
            int end = at + 1;
            if (source.startsWith("/*", at)) {
                end = commentEnd(source, at, postgres);
                text.append(' ');
            } else if (first == ';') {
                ended = true;
            } else if (ended && !Character.isWhitespace(first) && !source.startsWith("--", at)) {
                throw new FlowException(
                        sql.placeOf(at, end), "a query is one statement. Give the next one a step of its own.");
            } else if (opaque.region(at, source.length()).lookingAt()) {
                end = opaque.end();
                text.append(opaque.group());
            } else if (parameter.region(at, source.length()).lookingAt()) {
                end = parameter.end();
                FieldRef field = input.field(
                        Objects.requireNonNullElse(parameter.group(1), parameter.group(2)), sql.placeOf(at, end));
                parameters.add(field);
                text.append(database.placeholder(field.type()));
            } else if (postgres ? first == '$' : "?@$".indexOf(first) >= 0) {
                throw new FlowException(
                        sql.placeOf(at, end), "write a parameter as a colon and a field's name, such as :device.");
            } else {
                // PostgreSQL has operators with a question mark, which its driver wants doubled.
                text.append(first == '?' ? "??" : String.valueOf(first));
            }
            at = end;
        }
        if (text.toString().replaceAll("--.*", "").isBlank()) {
            throw sql.mistake(
                    "the SQL is empty. Write a statement such as SELECT name FROM devices WHERE id = :device.");
        }
        return new NamedSql(text.toString(), List.copyOf(parameters));
    }

    private static int commentEnd(String sql, int start, boolean nests) {
        int depth = 1;
        int at = start + 2;
        while (depth > 0 && at < sql.length()) {
            int change = sql.startsWith("*/", at) ? -1 : nests && sql.startsWith("/*", at) ? 1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        }
        return at;
    }
}
