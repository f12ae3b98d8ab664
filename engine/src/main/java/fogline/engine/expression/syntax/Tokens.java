package fogline.engine.expression.syntax;

import java.util.List;

/** Tokens, read from left to right. Past the last there is only an empty one. */
final class Tokens {
    private final List<Token> all;
    private int at;

    Tokens(List<Token> all) {
        this.all = all;
    }

    boolean hasNext() {
        return at < all.size();
    }

    Token peek(int ahead) {
        if (at + ahead < all.size()) {
            return all.get(at + ahead);
        }
        return all.isEmpty()
                ? new Token(Role.SYMBOL, "", 0, 0)
                : all.get(all.size() - 1).as(Role.SYMBOL, "");
    }

    Token next() {
        if (!hasNext()) {
            throw new SyntaxMistake(peek(0), "the expression ends too soon. Something is missing after this.");
        }
        return all.get(at++);
    }

    /** The token that was read last. */
    Token last() {
        return all.get(at - 1);
    }

    /** Passes these words or marks if they all come next. */
    boolean skip(String... wordsOrMarks) {
        for (int i = 0; i < wordsOrMarks.length; i++) {
            if (!peek(i).is(wordsOrMarks[i])) {
                return false;
            }
        }
        at += wordsOrMarks.length;
        return true;
    }

    /** Reads up to the next token of this shape, and gives it. */
    Token seek(String shape) {
        Token token = next();
        while (!token.shape().equals(shape)) {
            token = next();
        }
        return token;
    }
}
