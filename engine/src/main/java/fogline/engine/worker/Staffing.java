package fogline.engine.worker;

import java.util.OptionalInt;

/**
 * What the user asks of a pool.
 *
 * @param workers empty to have the pool size itself
 * @param priority the higher goes first
 */
public record Staffing(OptionalInt workers, int priority) {

    public static final Staffing AUTO = new Staffing(OptionalInt.empty(), 0);
}
