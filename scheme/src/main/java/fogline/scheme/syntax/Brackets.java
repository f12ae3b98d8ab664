package fogline.scheme.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Finds the bracket that is at fault. A parser would notice only far behind it. */
final class Brackets {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";

    private Brackets() {}

    static void requireBalanced(List<? extends Token> tokens, SchemeSource source) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            String text = token.getText();
            if (text.length() == 1 && OPENING.contains(text)) {
                open.push(at);
                DepthLimit.require(open.size(), DepthLimit.MOST_BRACKETS, source.place(token));
            } else if (text.length() == 1 && CLOSING.contains(text)) {
                if (open.isEmpty()) {
                    throw source.mistake(
                            token, "this \"" + text + "\" closes nothing" + SyntaxErrors.near(tokens, at) + ".");
                } else if (OPENING.indexOf(tokens.get(open.peek()).getText()) != CLOSING.indexOf(text)) {
                    break;
                }
                open.pop();
            }
        }
        if (!open.isEmpty()) {
            Token token = tokens.get(open.peek());
            throw source.mistake(
                    token,
                    "this \"" + token.getText() + "\" is never closed" + SyntaxErrors.near(tokens, open.peek()) + ".");
        }
    }
}
