package fogline.scheme.cpp;

import static fogline.scheme.meaning.Type.Family.DOUBLE;
import static fogline.scheme.meaning.Type.Family.FLOAT;
import static fogline.scheme.meaning.Type.Family.LONG;
import static fogline.scheme.tree.Fragment.primary;
import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.scheme.meaning.Literals;
import fogline.scheme.meaning.Type;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Precedence;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How C++ spells literals. */
final class CppLiterals {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u....|.)");

    private CppLiterals() {}

    static Fragment of(String text, Type type) {
        return switch (type.family()) {
            case BOOLEAN -> primary(text);
            case STRING -> string(unescaped(text));
            case CHAR -> primary("u'" + character(unescaped(text).charAt(0)) + "'");
            case INT, LONG -> whole(text, type);
            case FLOAT, DOUBLE -> {
                String digits = text.replace("_", "").replaceFirst("[fFdD]$", "");
                yield signed(digits + (digits.matches("-?\\d+") ? ".0" : "") + (type.is(FLOAT) ? "f" : ""));
            }
            default -> primary("nullptr");
        };
    }

    /** A whole number as one of a wider type. */
    static Fragment widened(long value, Type type) {
        return of(
                type.is(FLOAT)
                        ? "" + (float) value
                        : type.is(DOUBLE) && (long) (double) value != value ? "" + (double) value : "" + value,
                type);
    }

    /** A bare literal is no std::string, which matters to operators and overloads. */
    static Fragment asString(Fragment value) {
        return isBareString(value) ? primary("std::string(" + value.text() + ")") : value;
    }

    static boolean isBareString(Fragment value) {
        return value.text().startsWith("\"")
                && value.precedence() == Precedence.PRIMARY
                && value.text().endsWith("\"");
    }

    private static Fragment whole(String text, Type type) {
        long value = Literals.whole(text, type);
        String suffix = type.is(LONG) ? "LL" : "";
        if (value == (type.is(LONG) ? Long.MIN_VALUE : Integer.MIN_VALUE)) {
            return primary(type.is(LONG) ? "LLONG_MIN" : "INT_MIN");
        }
        return signed((value < 0 ? "" + value : text.replaceAll("[_lL]|^-", "")) + suffix);
    }

    private static Fragment signed(String number) {
        return new Fragment(number, number.startsWith("-") ? Precedence.PREFIX : Precedence.PRIMARY);
    }

    private static String unescaped(String quoted) {
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1).length() > 1
                                ? String.valueOf(
                                        (char) Integer.parseInt(escape.group(1).substring(1), 16))
                                : escape.group().translateEscapes()));
    }

    private static String character(char unit) {
        return unit == '\'' || unit == '\\'
                ? "\\" + unit
                : isVisible(unit) ? "" + unit : "\\x" + Integer.toHexString(unit);
    }

    private static Fragment string(String value) {
        // Two question marks may start a trigraph.
        String quoted = "\""
                + value.codePoints()
                        .mapToObj(CppLiterals::inString)
                        .collect(Collectors.joining())
                        .replaceAll("(?<=\\?)\\?", "\\\\?")
                + "\"";
        return primary(
                value.indexOf(0) < 0 ? quoted : "std::string(" + quoted + ", " + value.getBytes(UTF_8).length + ")");
    }

    private static String inString(int point) {
        int named = "\"\\\n\t\r".indexOf(point);
        if (named >= 0) {
            return "\\" + "\"\\ntr".charAt(named);
        } else if (isVisible(point)) {
            return Character.toString(point);
        } else if (Character.getType(point) == Character.SURROGATE) {
            return "\\355\\%o\\%o".formatted(0x80 | ((point >> 6) & 0x3F), 0x80 | (point & 0x3F));
        }
        return point < 0x80 ? "\\%03o".formatted(point) : "\\U%08x".formatted(point);
    }

    private static boolean isVisible(int point) {
        int type = Character.getType(point);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
