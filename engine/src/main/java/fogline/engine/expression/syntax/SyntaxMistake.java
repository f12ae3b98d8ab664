package fogline.engine.expression.syntax;

/** Text that is not an expression. */
public final class SyntaxMistake extends RuntimeException {
    private final Token token;

    SyntaxMistake(Token token, String message) {
        super(message);
        this.token = token;
    }

    static SyntaxMistake unexpected(Token token, String advice) {
        return new SyntaxMistake(token, "did not expect \"" + token.text() + "\" here. " + advice);
    }

    public Token token() {
        return token;
    }
}
