package fogline.engine.expression;

import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.engine.expression.syntax.Token;

/** The text of an expression, and the way to report a mistake at one of its tokens. */
record ExpressionText(Scalar scalar, Mistakes mistakes) {
    Place placeOf(Token token) {
        return scalar.placeOf(token.from(), token.to());
    }

    /** Whether the token came from a variable, which may hold a password. */
    boolean hides(Token token) {
        return !scalar.written().contains(scalar.text().substring(token.from(), token.to()));
    }

    Expression report(Token token, String message) {
        mistakes.add(
                placeOf(token), hides(token) ? message.replace("\"" + token.text() + "\"", "\"${...}\"") : message);
        return Faulty.INSTANCE;
    }
}
