package fogline.engine.expression.function;

import java.util.function.Function;

/**
 * One form of a function or operator.
 *
 * @param seesNulls whether the body runs when an argument is NULL. If not, the result is then NULL
 */
public record Definition(Signature signature, String help, boolean seesNulls, Function<Preparation, Body> body) {}
