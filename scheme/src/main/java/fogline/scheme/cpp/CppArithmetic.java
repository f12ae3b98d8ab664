package fogline.scheme.cpp;

import static fogline.scheme.meaning.Type.Family.BOOLEAN;
import static fogline.scheme.meaning.Type.Family.LONG;
import static fogline.scheme.meaning.Type.Family.STRING;

import fogline.scheme.meaning.Type;
import fogline.scheme.syntax.ExpressionText;
import fogline.scheme.tree.Fragment;
import fogline.scheme.tree.Precedence;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Java's operators and casts in C++: its own where they mean the same, and helpers elsewhere. */
record CppArithmetic(CppNames names, Bounds bounds) {
    private static final Map<String, String> HELPERS = Map.of(
            "+",
            "add",
            "-",
            "subtract",
            "*",
            "multiply",
            "/",
            "divide",
            "%",
            "remainder",
            "<<",
            "shiftLeft",
            ">>",
            "shiftRight",
            ">>>",
            "shiftRightUnsigned");

    /** A value as C++, with what is known of it. */
    record Operand(Fragment code, Type type, Bounds.Range range) {}

    static Fragment call(String function, Fragment... arguments) {
        return Fragment.primary(function + "(" + ExpressionText.listed(List.of(arguments)) + ")");
    }

    Fragment binary(Operand left, String operator, Operand right) {
        Precedence kind = Precedence.ofOperator(operator);
        if (kind == Precedence.EQUALITY || kind == Precedence.ORDER) {
            return comparison(left, operator, right);
        } else if (left.type.is(STRING) || right.type.is(STRING)) {
            return joined(text(left), text(right));
        } else if (left.type.is(BOOLEAN) && operator.length() == 1) {
            return operator.equals("^")
                    ? Fragment.binary(left.code, "!=", right.code)
                    : call("static_cast<bool>", Fragment.binary(left.code, operator, right.code));
        }
        return helper(left, operator, right)
                .map(helper -> call(helper, left.code, right.code))
                .orElseGet(() -> Fragment.binary(left.code, operator, right.code));
    }

    /** Empty if C++'s operator will do. */
    Optional<String> helper(Operand left, String operator, Operand right) {
        Type type = Type.widest(left.type, right.type);
        boolean plain;
        if (!HELPERS.containsKey(operator) || !type.isKnown()) {
            plain = !operator.equals(">>>");
        } else if (type.isWhole()) {
            plain = operator.equals(">>")
                    ? right.range.least().signum() >= 0
                            && right.range.most().longValue() < (left.type.is(LONG) ? Long.SIZE : Integer.SIZE)
                    : bounds.isSafe(left.range, operator, right.range, type);
        } else if (operator.equals("%")) {
            return Optional.of("std::fmod");
        } else {
            plain = true;
        }
        return plain ? Optional.empty() : Optional.of("saa::" + HELPERS.get(operator));
    }

    Fragment negated(Operand value) {
        return value.type.isWhole() && !bounds.isSafe(Bounds.Range.of(0, 0), "-", value.range, value.type)
                ? call("saa::negate", value.code)
                : Fragment.prefix("-", value.code);
    }

    Fragment cast(Fragment value, Type from, Type to) {
        if (from.family() == to.family() || (from.isKnown() && !from.isNumber())) {
            return value;
        }
        boolean saturates = to.isWhole() && from.isNumber() && !from.isWhole();
        return call((saturates ? "saa::truncate<" : "static_cast<") + names.type(to) + ">", value);
    }

    static Fragment text(Operand value) {
        return value.type.is(STRING) ? value.code : call("saa::text", value.code);
    }

    private static Fragment joined(Fragment left, Fragment right) {
        if (left.text().equals("\"\"")) {
            return CppLiterals.asString(right);
        }
        return Fragment.binary(CppLiterals.isBareString(right) ? CppLiterals.asString(left) : left, "+", right);
    }

    private static Fragment comparison(Operand left, String operator, Operand right) {
        Type item = left.type;
        while (item.isCollection()) {
            item = item.item();
        }
        if (left.type.isCollection() && item.isNumber() && !item.isWhole()) {
            Fragment equal = call("saa::equal", left.code, right.code);
            return operator.equals("==") ? equal : Fragment.prefix("!", equal);
        } else if (left.type.is(STRING) && Precedence.ofOperator(operator) == Precedence.ORDER) {
            return Fragment.binary(call("saa::compare", left.code, right.code), operator, Fragment.primary("0"));
        }
        return Fragment.binary(
                CppLiterals.isBareString(right.code) ? CppLiterals.asString(left.code) : left.code,
                operator,
                right.code);
    }
}
