package fogline.engine.expression.function;

import fogline.api.data.Column;
import fogline.api.data.Type;

/**
 * The values of an argument, for every row of a batch.
 *
 * @param mask row {@code r} has its value at {@code r & mask}, so one value can serve all rows with no branch
 */
public record Operand(Type type, Column column, int mask) {}
