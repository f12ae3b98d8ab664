package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.scheme.grammar.SchemeLexer;
import fogline.scheme.grammar.SchemeParser;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/** Stops at the first fault of syntax, and says it in a scheme's own words. */
final class SyntaxErrors extends DefaultErrorStrategy {
    private static final int MOST_WORDS = 8;

    private final SchemeSource source;
    private final String owner;

    /** The {@code owner} is the element whose value is being read, or empty for a whole scheme. */
    SyntaxErrors(SchemeSource source, String owner) {
        this.source = source;
        this.owner = owner;
    }

    /** Names the element that starts the line of a token, as an ending for a sentence. */
    static String near(List<? extends Token> tokens, int at) {
        int first = at;
        while (first > 0 && tokens.get(first - 1).getLine() == tokens.get(at).getLine()) {
            first--;
        }
        StringBuilder phrase = new StringBuilder();
        for (int word = first;
                word < Math.min(at, first + MOST_WORDS)
                        && Character.isLetter(tokens.get(word).getText().charAt(0));
                word++) {
            phrase.append(phrase.isEmpty() ? "" : " ")
                    .append(tokens.get(word).getText().lines().findFirst().orElse(""));
        }
        return phrase.isEmpty() ? "" : ", in \"" + phrase + "\"";
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
        throw fault(parser, error.getOffendingToken());
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw fault(parser, parser.getCurrentToken());
    }

    @Override
    public void sync(Parser parser) {}

    private FlowException fault(Parser parser, Token token) {
        List<Token> tokens = ((BufferedTokenStream) parser.getTokenStream()).getTokens();
        boolean ended = token.getType() == Token.EOF;
        if (!owner.isEmpty()) {
            return ended
                    ? source.mistake(
                            tokens.get(Math.max(0, tokens.size() - 2)), "a value of " + owner + " is not complete.")
                    : source.mistake(
                            token,
                            "\"" + token.getText() + "\" makes no sense here, in a value of " + owner + "."
                                    + advice(token));
        }
        for (ParserRuleContext open = parser.getContext(); open != null; open = open.getParent()) {
            String needed = needed(open);
            if (!needed.isEmpty() && (ended || open.equals(parser.getContext()))) {
                Token start = open.getStart();
                String block = start.getText().toUpperCase(Locale.ROOT);
                return ended
                        ? source.mistake(start, "this " + block + " has no " + needed + "." + adviceOnElseIf(open))
                        : source.mistake(
                                token,
                                "the " + block + " of line " + start.getLine() + " needs " + needed + " before \""
                                        + token.getText() + "\"." + advice(token));
            }
        }
        return ended
                ? source.mistake(tokens.get(Math.max(0, tokens.size() - 2)), "the scheme ends too soon.")
                : source.mistake(
                        token,
                        "\"" + token.getText() + "\" makes no sense here" + near(tokens, token.getTokenIndex()) + "."
                                + advice(token));
    }

    private static String adviceOnElseIf(ParserRuleContext open) {
        return open instanceof SchemeParser.ChoiceContext choice && choice.ELSE() != null
                ? " An IF after ELSE needs an END IF of its own."
                : "";
    }

    private static String needed(ParserRuleContext open) {
        if (open instanceof SchemeParser.ChoiceContext choice) {
            return choice.THEN() == null ? "THEN" : "END IF";
        } else if (open instanceof SchemeParser.RepetitionContext || open instanceof SchemeParser.IterationContext) {
            return open.getToken(SchemeLexer.LOOP, 0) == null ? "LOOP" : "END OF LOOP";
        }
        return open instanceof SchemeParser.ParallelContext ? "END OF PARALLEL" : "";
    }

    static String advice(Token token) {
        return switch (token.getText()) {
            case "“", "”", "„", "‘", "’", "'" -> " A string stands between straight double quotation marks.";
            case "/", "#" -> " A comment is written as Comment (text).";
            default -> token.getType() == SchemeLexer.COMMENT ? " A comment stands between elements." : "";
        };
    }
}
