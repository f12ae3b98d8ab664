package fogline.scheme.meaning;

import static fogline.scheme.tree.Expression.Form.CAST;
import static fogline.scheme.tree.Expression.Form.ITEMS;
import static fogline.scheme.tree.Expression.Form.LITERAL;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.meaning.Type.Family;
import fogline.scheme.tree.Expression;
import fogline.scheme.tree.Node;
import java.util.Optional;
import java.util.function.Predicate;

/** Holds values to the types that their places want. */
record Conversions(Facts facts) {
    /** The value as this type, or a mistake. The {@code taker} is a phrase such as "IF". */
    Node to(Node value, Type wanted, String taker) {
        Type found = facts.type(value);
        boolean smallConstant = wanted.isWhole()
                && found.is(Family.INT)
                && value instanceof Expression literal
                && literal.form() == LITERAL;
        if (!found.fits(wanted) && smallConstant) {
            return facts.typed(Expression.of(CAST, wanted.toString(), value.place(), value), wanted);
        } else if (!found.fits(wanted)) {
            String advice =
                    found.isNumber() && wanted.isNumber() ? " To cut it down, write (" + wanted + ") before it." : "";
            throw new FlowException(value.place(), mismatch(value, article(wanted.toString()), taker) + advice);
        }
        return found.isNumber() && wanted.isNumber() && found.family() != wanted.family()
                ? facts.typed(Expression.of(CAST, "", value.place(), value), wanted)
                : value;
    }

    /** The same, with any widening written out, for a place where the language would not widen by itself. */
    Node writtenAs(Node value, Type wanted, String taker) {
        Node converted = to(value, wanted, taker);
        return facts.type(converted).equals(facts.type(value))
                ? converted
                : facts.typed(Expression.of(CAST, wanted.toString(), value.place(), value), wanted);
    }

    /** Passes a value whose type is not known. */
    Node require(Node value, Predicate<Type> test, String wanted, String taker) {
        Type found = facts.type(value);
        if (found.isKnown() && !test.test(found)) {
            throw new FlowException(value.place(), mismatch(value, article(wanted), taker));
        }
        return value;
    }

    /** Zero, false, or nothing in it; empty for a type that is not known. */
    Optional<Node> firstValue(Type type, Place place) {
        if (type.isCollection()) {
            return Optional.of(facts.typed(Expression.of(ITEMS, "", place), type));
        } else if (type.isNumber()) {
            return Optional.of(to(facts.typed(Expression.of(LITERAL, "0", place), Type.INT), type, ""));
        }
        String literal = type.is(Family.BOOLEAN) ? "false" : "\"\"";
        return type.is(Family.BOOLEAN) || type.is(Family.STRING)
                ? Optional.of(facts.typed(Expression.of(LITERAL, literal, place), type.withBoxed(false)))
                : Optional.empty();
    }

    private String mismatch(Node value, String wanted, String taker) {
        Type found = facts.type(value);
        return taker + " needs " + wanted + " here, and this "
                + (found.is(Family.VOID) ? "gives nothing." : "is " + article(found.toString()) + ".");
    }

    private static String article(String noun) {
        return ("aeiouAEIOU".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }
}
