package fogline.engine.expression.syntax;

import java.util.List;

/** Reads expressions. */
public final class Parser {
    /** How deep brackets and CASE may nest. */
    public static final int DEEPEST = 32;

    /** How many operators and calls an expression may have. It bounds the depth of every walk over the tree. */
    public static final int MOST_OPERATORS = 500;

    private Parser() {}

    /** Loads the grammar on a core that is idle while a flow is being read. It takes a tenth of a small run. */
    public static void loadAhead() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread loader = new Thread(() -> parse("a > 1 AND b + 1 <> 'c'"), "load grammar");
            loader.setDaemon(true);
            loader.start();
        }
    }

    /**
     * The tree of all of the text.
     *
     * @throws SyntaxMistake if it is no expression, or is past a limit
     */
    public static Syntax parse(String text) {
        List<Token> tokens = Roles.assign(Lexer.tokens(text));
        // Loading the grammar slows start-up, and most expressions are no more than "name" or "function(name)".
        if (tokens.size() == 1) {
            return new Syntax.Atom(tokens.get(0));
        }
        if (tokens.size() == 4
                && tokens.get(0).role() == Role.FUNCTION
                && tokens.get(3).is(")")) {
            return Syntax.Call.function(tokens.get(0), List.of(new Syntax.Atom(tokens.get(2))), false, null);
        }
        return Grammar.parse(tokens);
    }
}
