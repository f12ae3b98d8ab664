package fogline.engine.expression.syntax;

/** The part that a token plays. */
public enum Role {
    /** A field, or any word whose role is not known yet. */
    NAME("x"),
    QUOTED_NAME("x"),
    TEXT("x"),
    NUMBER("x"),
    /** NULL, TRUE or FALSE. */
    TRUTH("x"),
    INTERVAL("x"),
    TIMESTAMP("x"),
    TYPE("x"),
    STAR("x"),
    FUNCTION("f"),
    SIGN("-"),
    /** An operator that binds tighter than a comparison. */
    INFIX("+"),
    COMPARISON("="),
    /** A keyword or a punctuation mark. */
    SYMBOL("");

    private final String shape;

    Role(String shape) {
        this.shape = shape;
    }

    /** What the parser is shown in place of such a token. */
    String shape() {
        return shape;
    }
}
