package fogline.scheme.library;

import java.util.Locale;

/** What an element is, and so what a slot takes. */
public enum Kind {
    DECLARATION,
    FIELD,
    METHOD,
    CONSTANT,
    ANNOTATION,
    /** An element, or text such as {@code double[] readings}. */
    PARAMETER,
    STATEMENT,
    BRANCH,
    /** An element or an expression. */
    VALUE,
    NAME,
    TYPE,
    MODIFIERS,
    TEXT;

    /** Whether it is typed in, and not chosen from the library. */
    public boolean isText() {
        return this == NAME || this == TYPE || this == MODIFIERS || this == TEXT;
    }

    public String withArticle() {
        return (this == ANNOTATION ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
