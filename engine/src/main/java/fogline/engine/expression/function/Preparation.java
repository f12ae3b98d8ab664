package fogline.engine.expression.function;

import java.util.function.Function;

/** Lets a function read its patterns, paths and units once, so that a bad one is a mistake in the flow. */
public interface Preparation {
    /** Reads a string argument: now if it is a constant, and otherwise for each row. */
    <T> Function<Row, T> read(int argument, Function<String, T> reader);

    /** Reads a string argument that has to be a constant, or the empty string if it is left out. */
    <T> T readConstant(int argument, Function<String, T> reader);
}
