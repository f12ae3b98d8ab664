package fogline.engine.expression.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/**
 * Gives each token its role, and holds the limits on size.
 *
 * <p>Values and operators alternate, and a word is a keyword only where it cannot be a value. So fields may be called
 * {@code end}, {@code order} or {@code time} without quotes.
 */
final class Roles {
    private static final List<String> COMPARISONS = List.of("=", "==", "<>", "!=", "<", "<=", ">", ">=");
    private static final List<String> BEFORE_VALUE =
            List.of("AND", "OR", "IN", "BETWEEN", "LIKE", "ILIKE", "ESCAPE", "WHEN", "THEN", "ELSE", ",");
    private static final List<String> BEFORE_OPERATOR = List.of("IS", "NOT", "NULL", "TRUE", "FALSE", "DISTINCT");
    private static final List<String> NEVER_NAMES = List.of("AND", "OR", "THEN", "ELSE");

    /** A bracket or CASE that is open, and what the user must write to close it. */
    private record Bracket(Token opener, String closer) {}

    private final Tokens tokens;
    private final List<Token> assigned = new ArrayList<>();
    private final Deque<Bracket> unclosed = new ArrayDeque<>();
    private int operators;

    private Roles(List<Token> tokens) {
        this.tokens = new Tokens(tokens);
    }

    static List<Token> assign(List<Token> tokens) {
        return new Roles(tokens).assign();
    }

    private List<Token> assign() {
        boolean valueIsDue = true;
        while (valueIsDue || tokens.hasNext()) {
            valueIsDue = valueIsDue ? inValuePlace(tokens.next()) : inOperatorPlace(tokens.next());
        }
        if (!unclosed.isEmpty()) {
            Bracket open = unclosed.peek();
            throw new SyntaxMistake(open.opener, "this has no \"" + open.closer + "\" to close it.");
        }
        return assigned;
    }

    /** Like the next two, says whether a value is due after the token. */
    private boolean inValuePlace(Token token) {
        if (token.role() == Role.NAME) {
            return word(token, upper(token));
        }
        if (token.role() != Role.SYMBOL) {
            assigned.add(token);
            return false;
        }
        if (token.is("(")) {
            open(token);
            return true;
        }
        if (token.is("[")) {
            // JSqlParser misreads some lists in square brackets, so an array is shown to it as a call.
            assigned.add(token.as(Role.FUNCTION, "list_value"));
            open(token.as(Role.SYMBOL, "("), "]");
            return true;
        }
        if (token.is("-")
                && tokens.peek(0).role() == Role.NUMBER
                && !tokens.peek(1).is("::")) {
            // The smallest long exists only with its sign.
            assigned.add(since(token, Role.NUMBER, "-" + tokens.next().text()));
            return false;
        }
        if (token.is("-") || token.is("+")) {
            operator(token.as(Role.SIGN, token.text()));
            return true;
        }
        if (token.is("*") && startsArguments()) {
            assigned.add(token.as(Role.STAR, "*"));
        } else if ((token.is(")") || token.is("]")) && startsArguments()) {
            close(token);
        } else {
            throw missingValue(token);
        }
        return false;
    }

    private boolean word(Token token, String word) {
        Role next = tokens.peek(0).role();
        if (NEVER_NAMES.contains(word)) {
            throw missingValue(token);
        } else if (word.equals("CASE")) {
            open(token);
            return true;
        } else if (word.equals("NOT")
                || (word.equals("WHEN") && follows("CASE"))
                || (word.equals("DISTINCT")
                        && startsArguments()
                        && !tokens.peek(0).is(")"))) {
            operator(symbol(token));
            return true;
        } else if (tokens.peek(0).is("(")) {
            function(token);
            return true;
        } else if (word.equals("INTERVAL") && (next == Role.TEXT || next == Role.NUMBER)) {
            assigned.add(interval(token));
        } else if ((word.equals("TIMESTAMP") || word.equals("DATE")) && next == Role.TEXT) {
            assigned.add(since(token, Role.TIMESTAMP, tokens.next().text()));
        } else {
            boolean truth = word.equals("NULL") || word.equals("TRUE") || word.equals("FALSE");
            assigned.add(truth ? token.as(Role.TRUTH, word) : token);
        }
        return false;
    }

    private boolean inOperatorPlace(Token token) {
        String word = token.role() == Role.NAME || token.role() == Role.SYMBOL ? upper(token) : "";
        if (word.equals(")") || word.equals("]") || word.equals("END")) {
            close(token);
            return false;
        } else if (word.equals("AS") && unclosed.isEmpty()) {
            throw SyntaxMistake.unexpected(token, "To name a result, write {name: expression}.");
        } else if (word.equals("AS") || word.equals("::")) {
            operator(token.as(Role.SYMBOL, word.equals("AS") ? "," : word));
            assigned.add(type());
            return false;
        } else if (BEFORE_OPERATOR.contains(word)) {
            assigned.add(symbol(token));
            return false;
        } else if (word.equals(",") || (word.equals("FROM") && follows("DISTINCT"))) {
            assigned.add(symbol(token));
        } else if (BEFORE_VALUE.contains(word)) {
            operator(symbol(token));
        } else if (COMPARISONS.contains(word)) {
            operator(token.as(Role.COMPARISON, word));
        } else if (Precedence.of(word) > 0) {
            operator(token.as(Role.INFIX, word));
        } else if (word.equals("AT") && tokens.skip("TIME", "ZONE")) {
            operator(since(token, Role.INFIX, "AT TIME ZONE"));
        } else if (word.equals("[")) {
            open(token);
        } else if (word.equals("FILTER")
                && tokens.peek(0).is("(")
                && tokens.peek(1).is("WHERE")) {
            assigned.add(symbol(token));
            open(tokens.next());
            assigned.add(symbol(tokens.next()));
        } else {
            throw SyntaxMistake.unexpected(
                    token, "An operator may be missing before it. A name with spaces needs \"double quotes\".");
        }
        return true;
    }

    private void function(Token name) {
        assigned.add(name.as(Role.FUNCTION, name.text()));
        open(tokens.next());
        if (name.is("extract") && tokens.peek(1).is("FROM")) {
            Token part = tokens.next();
            assigned.add(part.as(Role.TEXT, part.text()));
            assigned.add(tokens.next().as(Role.SYMBOL, ","));
        }
    }

    /** Reads {@code 5 MINUTE}, {@code '5' MINUTE} or {@code '5 minutes'}. */
    private Token interval(Token keyword) {
        String amount = tokens.next().text();
        boolean unitFollows =
                amount.chars().noneMatch(Character::isLetter) && tokens.peek(0).role() == Role.NAME;
        return since(
                keyword,
                Role.INTERVAL,
                unitFollows ? amount + " " + tokens.next().text() : amount);
    }

    /** Reads {@code long}, {@code double precision}, {@code long[]}, {@code array<long>} or {@code decimal(9, 2)}. */
    private Token type() {
        Token first = tokens.next();
        String name = first.text();
        if (first.is("array") && tokens.peek(2).is(">") && tokens.skip("<")) {
            name = tokens.next().text() + "[]";
            tokens.next();
        } else if (tokens.skip("(")) {
            tokens.seek(")");
        }
        tokens.skip("precision");
        int depth = 0;
        while (depth < Parser.DEEPEST && tokens.skip("[", "]")) {
            depth++;
        }
        return since(first, Role.TYPE, name + "[]".repeat(depth));
    }

    private void open(Token opener) {
        open(opener, closer(opener));
    }

    private void open(Token opener, String closer) {
        unclosed.push(new Bracket(opener, closer));
        operator(symbol(opener));
        if (unclosed.size() > Parser.DEEPEST) {
            throw tooLarge(opener, "nest more than " + Parser.DEEPEST + " deep");
        }
    }

    private void close(Token token) {
        Bracket open = unclosed.poll();
        if (open == null || !token.is(open.closer)) {
            throw SyntaxMistake.unexpected(
                    token,
                    open == null ? "Nothing is open for it to close." : "\"" + open.closer + "\" must come first.");
        }
        assigned.add(token.as(Role.SYMBOL, closer(open.opener)));
    }

    private void operator(Token token) {
        assigned.add(token);
        if (++operators > Parser.MOST_OPERATORS) {
            throw tooLarge(token, "have more than " + Parser.MOST_OPERATORS + " operators and calls");
        }
    }

    private boolean follows(String symbol) {
        return !assigned.isEmpty() && assigned.get(assigned.size() - 1).shape().equals(symbol);
    }

    private boolean startsArguments() {
        return follows("(")
                && assigned.size() > 1
                && assigned.get(assigned.size() - 2).role() == Role.FUNCTION;
    }

    private Token since(Token first, Role role, String text) {
        return new Token(role, text, first.from(), tokens.last().to());
    }

    private static String closer(Token opener) {
        return switch (opener.text()) {
            case "(" -> ")";
            case "[" -> "]";
            default -> "END";
        };
    }

    private static Token symbol(Token token) {
        return token.as(Role.SYMBOL, upper(token));
    }

    private static String upper(Token token) {
        return token.text().toUpperCase(Locale.ROOT);
    }

    private static SyntaxMistake missingValue(Token token) {
        return SyntaxMistake.unexpected(token, "A value is missing before it.");
    }

    private static SyntaxMistake tooLarge(Token token, String limit) {
        return new SyntaxMistake(token, "an expression may not " + limit + ". Compute part of it in a \"set\" step.");
    }
}
