package fogline.engine.expression.syntax;

import java.util.ArrayList;
import java.util.List;

/** Cuts an expression into words, numbers, quoted texts and marks. */
final class Lexer {
    /** Longer marks come before those that they start with. */
    private static final List<String> MARKS = List.of(
            "->>", "->", "||", "::", "//", "**", "<=", ">=", "<>", "!=", "==", "+", "-", "*", "/", "%", "^", "<", ">",
            "=", "(", ")", "[", "]", ",");

    private final String text;
    private int at;

    private Lexer(String text) {
        this.text = text;
    }

    static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        List<Token> tokens = new ArrayList<>();
        while (lexer.skipBlanks()) {
            tokens.add(lexer.next());
        }
        return tokens;
    }

    /** Passes spaces and comments, and says whether anything is left. */
    private boolean skipBlanks() {
        while (at < text.length()) {
            if (text.startsWith("--", at)) {
                int lineEnd = text.indexOf('\n', at);
                at = lineEnd < 0 ? text.length() : lineEnd;
            } else if (Character.isWhitespace(peek(0)) || Character.isSpaceChar(peek(0))) {
                at++;
            } else {
                return true;
            }
        }
        return false;
    }

    private Token next() {
        int from = at;
        char first = peek(0);
        if (first == '\'' || first == '"') {
            return quoted(first);
        }
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            return number();
        }
        if (isNamePart(first)) {
            while (isNamePart(peek(0)) || (peek(0) == '.' && isNamePart(peek(1)))) {
                at++;
            }
            return since(from, Role.NAME);
        }
        for (String mark : MARKS) {
            if (text.startsWith(mark, at)) {
                at += mark.length();
                return since(from, Role.SYMBOL);
            }
        }
        at = text.offsetByCodePoints(at, 1);
        throw SyntaxMistake.unexpected(
                since(from, Role.SYMBOL),
                "&|!".indexOf(first) >= 0
                        ? "Write AND, OR or NOT."
                        : "Text goes in 'single quotes', and an unusual name in \"double quotes\".");
    }

    private Token quoted(char quote) {
        int from = at++;
        StringBuilder content = new StringBuilder();
        while (peek(0) != quote || peek(1) == quote) {
            if (at == text.length()) {
                throw new SyntaxMistake(since(from, Role.TEXT), "this " + quote + " is never closed.");
            }
            content.append(peek(0));
            at += peek(0) == quote ? 2 : 1;
        }
        return new Token(quote == '"' ? Role.QUOTED_NAME : Role.TEXT, content.toString(), from, ++at);
    }

    private Token number() {
        int from = at;
        while (isDigit(peek(0)) || peek(0) == '.') {
            at++;
        }
        int sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
        if (Character.toLowerCase(peek(0)) == 'e' && isDigit(peek(1 + sign))) {
            at += 1 + sign;
            while (isDigit(peek(0))) {
                at++;
            }
        }
        return since(from, Role.NUMBER);
    }

    private Token since(int from, Role role) {
        return new Token(role, text.substring(from, at), from, at);
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isNamePart(char character) {
        return character == '$' || (character > ' ' && Character.isUnicodeIdentifierPart(character));
    }
}
