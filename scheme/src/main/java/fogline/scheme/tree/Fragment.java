package fogline.scheme.tree;

/** An expression as text in any of the three languages, which knows when it needs brackets. */
public record Fragment(String text, Precedence precedence) {
    public static Fragment primary(String text) {
        return new Fragment(text, Precedence.PRIMARY);
    }

    public static Fragment prefix(String operator, Fragment operand) {
        String text = operand.within(Precedence.PREFIX);
        // Two signs in a row would read as one operator.
        boolean merges =
                (operator.endsWith("-") || operator.endsWith("+")) && text.startsWith(operator.substring(0, 1));
        return new Fragment(operator + (merges ? "(" + text + ")" : text), Precedence.PREFIX);
    }

    public static Fragment binary(Fragment left, String operator, Fragment right) {
        Precedence own = Precedence.ofOperator(operator);
        return own == Precedence.ASSIGNMENT
                ? new Fragment(left.within(Precedence.PREFIX) + " " + operator + " " + right.text, own)
                : new Fragment(left.beside(own, own) + " " + operator + " " + right.beside(own, own.above()), own);
    }

    public static Fragment conditional(Fragment test, Fragment yes, Fragment no) {
        return new Fragment(
                test.within(Precedence.OR) + " ? " + yes.within(Precedence.OR) + " : "
                        + no.within(Precedence.CONDITIONAL),
                Precedence.CONDITIONAL);
    }

    /** In brackets if it binds more loosely than this. */
    public String within(Precedence least) {
        return precedence.isLooserThan(least) ? "(" + text + ")" : text;
    }

    /** As the target of a dot or an index. */
    public String target() {
        return within(Precedence.PRIMARY);
    }

    /** Also brackets what readers stumble over and compilers warn of, such as && within ||, or a sum within a shift. */
    private String beside(Precedence operator, Precedence least) {
        boolean unclear = switch (operator) {
            case OR -> precedence == Precedence.AND;
            case BIT_OR, BIT_XOR, BIT_AND, SHIFT ->
                precedence != operator && precedence.isLooserThan(Precedence.PREFIX);
            case EQUALITY, ORDER -> precedence == Precedence.EQUALITY || precedence == Precedence.ORDER;
            default -> false;
        };
        boolean denied = text.startsWith("!") && !operator.isLooserThan(Precedence.BIT_OR);
        return unclear || denied ? "(" + text + ")" : within(least);
    }
}
