package fogline.engine.expression.syntax;

import java.util.List;

/** How tightly the {@link Role#INFIX} operators bind. It is DuckDB's order, which JSqlParser's is not. */
final class Precedence {
    private Precedence() {}

    /** More for a tighter operator, and 0 for anything else. */
    static int of(String operator) {
        return switch (operator) {
            case "||" -> 1;
            case "+", "-" -> 2;
            case "*", "/", "//", "%" -> 3;
            case "^", "**" -> 4;
            case "AT TIME ZONE" -> 5;
            case "->", "->>" -> 6;
            default -> 0;
        };
    }

    /** Adds one more operator and its right side to a chain that is read from left to right. */
    static Syntax extend(Syntax chain, Token operator, Syntax right) {
        if (chain instanceof Syntax.Call last
                && last.token().role() == Role.INFIX
                && of(last.token().text()) < of(operator.text())) {
            Syntax extended = extend(last.parts().get(1), operator, right);
            return new Syntax.Call(
                    last.name(), last.token(), List.of(last.parts().get(0), extended));
        }
        return new Syntax.Call(operator.text(), operator, List.of(chain, right));
    }
}
