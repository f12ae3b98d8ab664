package fogline.engine.expression;

import fogline.api.option.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call of an aggregate function. Its arguments and filter are over the rows of the step's input.
 *
 * @param name in lower case
 * @param star whether it was written as {@code name(*)}, in which case it has no arguments
 */
public record AggregateCall(
        String name,
        List<Expression> arguments,
        boolean star,
        boolean distinct,
        @Nullable Condition filter,
        Place place) {}
