package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A method's parameter.
 *
 * @param before its annotations and "final", each with a space after it
 * @param variadic whether its array is written with three dots
 */
public record Parameter(String before, Type type, String name, boolean variadic) {
    private static final Pattern PARTS = Pattern.compile(
            "((?:@[\\w.]++(?: ?\\(.*\\))? ++|final ++)*+)(.*?)(\\.\\.\\.)? ?(?<![\\p{L}\\p{M}\\p{Nd}_$])([\\p{L}\\p{M}\\p{Nd}_$]++)((?:\\[\\])*+)");

    /** Those of an element, without the comments among them. */
    public static List<Parameter> allOf(Use method) {
        return method.part("parameters").stream()
                .filter(Parameter::isOne)
                .map(Parameter::of)
                .toList();
    }

    public static Parameter of(Node node) {
        if (node instanceof Use use) {
            return new Parameter("", Type.parse(use.text("type")), use.text("name"), false);
        }
        Matcher parts = PARTS.matcher(((Node.Text) node).text());
        if (!parts.matches()) {
            throw new FlowException(node.place(), "a parameter is a type and a name, such as double limit.");
        }
        boolean variadic = parts.group(3) != null;
        return new Parameter(
                parts.group(1),
                Type.parse(parts.group(2) + parts.group(5) + (variadic ? "[]" : "")),
                parts.group(4),
                variadic);
    }

    private static boolean isOne(Node node) {
        return node instanceof Node.Text
                || (node instanceof Use use && !use.text("name").isEmpty());
    }
}
