package fogline.engine.expression.function;

/** The work of a function. Many threads run it at once. */
@FunctionalInterface
public interface Body {
    /**
     * Gives the row exactly one result. To reject the row it throws a {@link fogline.engine.value.BadValue}, or an
     * {@link ArithmeticException} if the result is out of range.
     */
    void apply(Row row);
}
