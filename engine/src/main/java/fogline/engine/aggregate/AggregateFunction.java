package fogline.engine.aggregate;

import fogline.api.data.Names;

/** Every aggregate that a flow can call, with its entry in the reference. */
public enum AggregateFunction {
    COUNT(
            "x",
            "How many values are not NULL. `count(*)` counts records, and `count(DISTINCT x)` counts different"
                    + " values, which it keeps in memory."),
    SUM("x", "The total. That of longs is exact, and is a reject if it does not fit in a `long`."),
    AVG("x", "The mean, as a `double`."),
    MIN("x", "The least number, timestamp, boolean or text."),
    MAX("x", "The greatest number, timestamp, boolean or text."),
    STDDEV("x", "The standard deviation of a sample; NULL for fewer than two values."),
    STDDEV_POP("x", "The standard deviation of a whole population."),
    FIRST(
            "x",
            "The value in the earliest record, by time and then arrival, even if it is NULL. Add"
                    + " `FILTER (WHERE x IS NOT NULL)` for the first reading."),
    LAST(
            "x",
            "The value in the latest record, by time and then arrival, even if it is NULL. Add"
                    + " `FILTER (WHERE x IS NOT NULL)` for the last reading."),
    MEDIAN("x", "The middle number, or the mean of the middle two. It is exact, so it keeps every value in memory."),
    QUANTILE_CONT(
            "x, fraction",
            "The number that this fraction of the values lie below, interpolated: 0.95 gives the 95th percentile."
                    + " It is exact, so it keeps every value in memory."),
    REGR_SLOPE("y, x", "The slope of the least-squares line through the pairs; NULL if `x` never varies.");

    /** What holds for all of them, for the reference, in Markdown. */
    public static final String INTRODUCTION = "Aggregates are used in a window's `compute`, alone or in expressions"
            + " such as `max(temp) - min(temp)`. Each may be followed by `FILTER (WHERE condition)`. All but `first`"
            + " and `last` skip NULLs. With no values, `count` gives 0 and the others give NULL.";

    private final String parameters;
    private final String help;

    AggregateFunction(String parameters, String help) {
        this.parameters = parameters;
        this.help = help;
    }

    /** The name that a flow calls it by. */
    public String sqlName() {
        return Names.fold(name());
    }

    /** How a call is written, such as {@code avg(x)}. */
    public String usage() {
        return sqlName() + "(" + parameters + ")";
    }

    /** Whole sentences for the reference, in Markdown. */
    public String help() {
        return help;
    }

    int arity() {
        return parameters.indexOf(',') < 0 ? 1 : 2;
    }
}
