package fogline.scheme.meaning;

import fogline.api.option.FlowException;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** The types and values of literals. */
public final class Literals {
    private Literals() {}

    static Type type(Expression literal) {
        String text = literal.text().toLowerCase(Locale.ROOT).replace("_", "");
        if (text.equals("null")) {
            return Type.UNKNOWN;
        } else if (text.equals("true") || text.equals("false")) {
            return Type.BOOLEAN;
        } else if (text.startsWith("\"") || text.startsWith("'")) {
            return text.startsWith("'") ? Type.plain(Family.CHAR) : Type.STRING;
        } else if (text.matches("-?0[xb].*")) {
            return Type.plain(text.endsWith("l") ? Family.LONG : Family.INT);
        } else if (!text.matches("-?\\d+l?")) {
            return Type.plain(text.endsWith("f") ? Family.FLOAT : Family.DOUBLE);
        } else if (text.matches("-?0\\d+l?")) {
            throw new FlowException(
                    literal.place(),
                    "leave out the zero before " + literal.text() + ": Java and C++ would read it as octal.");
        }
        int mostDigits = 21;
        int bits = text.length() > mostDigits ? Long.SIZE : new BigInteger(text.replace("l", "")).bitLength();
        if (bits >= Long.SIZE) {
            throw new FlowException(
                    literal.place(), "this is too large for a long. Give it a decimal point, to make it a double.");
        }
        return Type.plain(text.endsWith("l") || bits >= Integer.SIZE ? Family.LONG : Family.INT);
    }

    /** A minus and a decimal number as one literal, since the least int has no positive twin. */
    static Optional<Expression> negative(Expression prefix) {
        return prefix.text().equals("-")
                        && prefix.operand(0) instanceof Expression literal
                        && literal.form() == Expression.Form.LITERAL
                        && literal.text().matches("(?!0[xXbB])[\\d.].*")
                ? Optional.of(Expression.of(Expression.Form.LITERAL, "-" + literal.text(), prefix.place()))
                : Optional.empty();
    }

    /** The value of a literal of type int or long. */
    public static long whole(String literal, Type type) {
        String text = literal.toLowerCase(Locale.ROOT).replaceAll("[_l]", "");
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 10;
        BigInteger value = new BigInteger(radix == 10 ? text : text.substring(2), radix);
        return type.is(Family.LONG) ? value.longValue() : value.intValue();
    }

    /** Empty unless it is a literal of type int or long. */
    public static Optional<Long> wholeValue(Node value, Facts facts) {
        Type type = facts.type(value);
        return value instanceof Expression literal
                        && literal.form() == Expression.Form.LITERAL
                        && (type.is(Family.INT) || type.is(Family.LONG))
                ? Optional.of(whole(literal.text(), type))
                : Optional.empty();
    }
}
