package fogline.scheme.syntax;

import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Precedence;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes an expression in the notation that schemes share with Java, and mostly with C++. */
public final class ExpressionText {
    private ExpressionText() {}

    public static Fragment of(Expression expression, Function<Node, Fragment> operand) {
        String text = expression.text();
        List<Fragment> parts = expression.operands().stream().map(operand).toList();
        return switch (expression.form()) {
            case LITERAL, NAME -> Fragment.primary(text);
            case PREFIX -> Fragment.prefix(text, parts.get(0));
            case POSTFIX -> Fragment.primary(parts.get(0).target() + text);
            case BINARY -> Fragment.binary(parts.get(0), text, parts.get(1));
            case CONDITIONAL -> Fragment.conditional(parts.get(0), parts.get(1), parts.get(2));
            case CAST -> cast(text, parts.get(0));
            case INDEX ->
                Fragment.primary(parts.get(0).target() + "[" + parts.get(1).text() + "]");
            case FIELD -> Fragment.primary(beforeDot(parts.get(0)) + "." + text);
            case CALL -> Fragment.primary(text + "(" + listed(parts) + ")");
            case METHOD ->
                Fragment.primary(
                        beforeDot(parts.get(0)) + "." + text + "(" + listed(parts.subList(1, parts.size())) + ")");
            case NEW -> Fragment.primary("new " + text + "(" + listed(parts) + ")");
            case NEW_ARRAY -> newArray(text, parts);
            case ITEMS -> Fragment.primary((text.isEmpty() ? "" : "new " + text + " ") + "{" + listed(parts) + "}");
            case VERBATIM -> new Fragment(text, verbatimPrecedence(text));
        };
    }

    public static Fragment cast(String type, Fragment value) {
        boolean primitive =
                Character.isLowerCase(type.charAt(0)) && type.chars().allMatch(Character::isLetter);
        return new Fragment(
                "(" + type + ") " + value.within(primitive ? Precedence.PREFIX : Precedence.PRIMARY),
                Precedence.PREFIX);
    }

    public static String listed(List<Fragment> values) {
        return values.stream().map(Fragment::text).collect(Collectors.joining(", "));
    }

    /** A dot straight after digits would be a decimal point. */
    private static String beforeDot(Fragment target) {
        return target.text().matches("[0-9_]++") ? "(" + target.text() + ")" : target.target();
    }

    /** It binds loosely, since an index straight after it would read as one more size. */
    private static Fragment newArray(String type, List<Fragment> sizes) {
        String item = type.replaceFirst("(\\[\\])+$", "");
        String sized = sizes.stream().map(size -> "[" + size.text() + "]").collect(Collectors.joining());
        return new Fragment(
                "new " + item + sized + type.substring(item.length() + 2 * sizes.size()), Precedence.PREFIX);
    }

    private static Precedence verbatimPrecedence(String text) {
        return text.contains("->") || text.contains("instanceof") ? Precedence.ASSIGNMENT : Precedence.PRIMARY;
    }
}
