package fogline.scheme.syntax;

import fogline.scheme.grammar.SchemeLexer;
import fogline.scheme.library.Element;
import fogline.scheme.library.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Tells keywords and operators from the same words in a phrase or a name, which the lexer alone cannot. */
final class Keywords {
    private final Library library;

    Keywords(Library library) {
        this.library = library;
    }

    /** A keyword is a plain word after a dot, and where it goes on with a phrase. */
    List<Token> inScheme(List<? extends Token> lexed) {
        List<Token> tokens = new ArrayList<>();
        String phrase = "";
        for (Token token : lexed) {
            Token last = tokens.isEmpty() ? token : tokens.get(tokens.size() - 1);
            phrase = last.getLine() == token.getLine() ? phrase : "";
            boolean plain = isKeyword(token) && (isDot(last) || goesOn(phrase, token));
            Token read = plain ? as(SchemeLexer.WORD, token) : token;
            tokens.add(read);
            phrase = extended(phrase, read);
        }
        return tokens;
    }

    /** Here "loop" or "then" is a name like any other, and "and", "or" and "not" may be operators in any letter case. */
    List<Token> inValue(List<? extends Token> written) {
        List<Token> tokens = new ArrayList<>();
        String phrase = "";
        for (int at = 0; at < written.size(); at++) {
            Token token = written.get(at);
            boolean afterValue = at > 0 && endsValue(tokens.get(at - 1));
            boolean inPhrase = goesOn(phrase, token) || isCapitalised(phrase);
            int type = switch (token.getText().toLowerCase(Locale.ROOT)) {
                case "and" -> joins(token, afterValue && !inPhrase) ? SchemeLexer.AND : SchemeLexer.WORD;
                case "or" -> joins(token, afterValue && !inPhrase) ? SchemeLexer.OR : SchemeLexer.WORD;
                case "not" -> phrase.isEmpty() && denies(written, at) ? SchemeLexer.NOT : SchemeLexer.WORD;

                default -> isKeyword(token) ? SchemeLexer.WORD : token.getType();
            };
            tokens.add(as(type, token));
            phrase = extended(phrase, tokens.get(at));
        }
        return tokens;
    }

    private static boolean joins(Token token, boolean betweenValues) {
        return betweenValues
                || (token.getType() != SchemeLexer.WORD && token.getText().matches("AND|OR"));
    }

    private boolean denies(List<? extends Token> written, int at) {
        Token next = written.get(Math.min(at + 1, written.size() - 1));
        boolean operand = next.getType() == SchemeLexer.WORD || next.getType() == SchemeLexer.CONSTANT;
        boolean startsPhrase = goesOn("not", next)
                && at + 2 < written.size()
                && written.get(at + 2).getText().equals("(");
        return at + 1 < written.size()
                && !(at > 0 && isDot(written.get(at - 1)))
                && !startsPhrase
                && (operand || written.get(at).getType() == SchemeLexer.NOT);
    }

    private boolean goesOn(String phrase, Token token) {
        return !phrase.isEmpty() && library.startsPhrase(phrase + " " + token.getText());
    }

    /** The words that stand in a row up to this token. */
    private static String extended(String phrase, Token token) {
        if (token.getType() != SchemeLexer.WORD || token.getText().length() > Element.LONGEST_PHRASE) {
            return "";
        }
        return phrase.length() > Element.LONGEST_PHRASE ? phrase : (phrase + " " + token.getText()).strip();
    }

    /** So that a slip in "Larger or equal" is an error, and not two names. */
    private static boolean isCapitalised(String phrase) {
        return phrase.length() > 1
                && Character.isUpperCase(phrase.charAt(0))
                && Character.isLowerCase(phrase.charAt(1));
    }

    private static boolean endsValue(Token token) {
        return switch (token.getType()) {
            case SchemeLexer.WORD,
                    SchemeLexer.NUMBER,
                    SchemeLexer.STRING,
                    SchemeLexer.CHARACTER,
                    SchemeLexer.CONSTANT -> true;
            default -> token.getText().equals(")") || token.getText().equals("]");
        };
    }

    private static boolean isDot(Token token) {
        return token.getText().equals(".") || token.getText().equals("::");
    }

    private static boolean isKeyword(Token token) {
        return token.getType() >= SchemeLexer.IF && token.getType() <= SchemeLexer.OR;
    }

    static Token as(int type, Token token) {
        CommonToken copy = new CommonToken(token);
        copy.setType(type);
        return copy;
    }
}
