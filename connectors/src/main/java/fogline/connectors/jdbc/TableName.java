package fogline.connectors.jdbc;

import fogline.api.option.Scalar;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table's name, which SQL gets in quotes.
 *
 * @param schema empty for the database's default
 */
record TableName(Optional<String> schema, String name) {
    private static final String PART = "(?:\"((?:[^\"]|\"\")+)\"|([^\".]+))";
    private static final Pattern WRITTEN = Pattern.compile("(?:" + PART + "\\.)?" + PART);

    static TableName of(Scalar written) {
        Matcher parts = WRITTEN.matcher(written.text().strip());
        if (!parts.matches()) {
            throw written.mistake(written + " is not the name of a table. Write TABLE or SCHEMA.TABLE,"
                    + " with double quotes around a part that holds a dot.");
        }
        return new TableName(part(parts, 1), part(parts, 3).orElseThrow());
    }

    static String quote(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    @Override
    public String toString() {
        return schema.map(each -> quote(each) + ".").orElse("") + quote(name);
    }

    private static Optional<String> part(Matcher parts, int quotedGroup) {
        return Optional.ofNullable(parts.group(quotedGroup))
                .map(quoted -> quoted.replace("\"\"", "\""))
                .or(() -> Optional.ofNullable(parts.group(quotedGroup + 1)));
    }
}
