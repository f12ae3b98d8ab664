package fogline.scheme.tree;

/** How tightly an expression binds, loosest first. It is the same in schemes, Java and C++. */
public enum Precedence {
    ASSIGNMENT,
    CONDITIONAL,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    ORDER,
    SHIFT,
    SUM,
    PRODUCT,
    PREFIX,
    PRIMARY;

    public static Precedence ofOperator(String binary) {
        return switch (binary) {
            case "||" -> OR;
            case "&&" -> AND;
            case "|" -> BIT_OR;
            case "^" -> BIT_XOR;
            case "&" -> BIT_AND;
            case "==", "!=" -> EQUALITY;
            case "<", ">", "<=", ">=" -> ORDER;
            case "<<", ">>", ">>>" -> SHIFT;
            case "+", "-" -> SUM;
            case "*", "/", "%" -> PRODUCT;
            default -> ASSIGNMENT;
        };
    }

    public boolean isLooserThan(Precedence other) {
        return compareTo(other) < 0;
    }

    /** The next tighter one. */
    public Precedence above() {
        return values()[Math.min(ordinal() + 1, PRIMARY.ordinal())];
    }
}
