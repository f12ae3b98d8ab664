package fogline.engine.expression.syntax;

/**
 * A word, value or mark of an expression.
 *
 * @param text without any quotes
 * @param from where it starts in the expression, counting from 0
 */
public record Token(Role role, String text, int from, int to) {
    /** Whether it is this word, in any letter case, or this mark. */
    boolean is(String wordOrMark) {
        return role != Role.TEXT && role != Role.QUOTED_NAME && text.equalsIgnoreCase(wordOrMark);
    }

    Token as(Role other, String otherText) {
        return new Token(other, otherText, from, to);
    }

    String shape() {
        return role == Role.SYMBOL ? text : role.shape();
    }
}
