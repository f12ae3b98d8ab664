package fogline.engine.expression;

import fogline.api.option.Place;
import java.util.Collection;

/**
 * Gives meaning to the names in an expression over groups of records. What it returns is evaluated over a batch that
 * has a row for each group. To report a mistake, it throws a {@link fogline.api.option.FlowException}.
 */
public interface AggregateScope {
    /** The names of the aggregate functions, in lower case. */
    Collection<String> functions();

    /** What stands for the result of this call. */
    Expression aggregate(AggregateCall call);

    /** What a name outside any aggregate call stands for. */
    Expression field(String name, Place place);
}
