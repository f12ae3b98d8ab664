package fogline.bench.data;

import java.util.List;
import java.util.Locale;

/** A job that engines do side by side. The flow of the same name in {@code bench/flows} defines it. */
public enum Workload {
    FILTER,
    TUMBLE,
    SLIDE,
    CHANGE,
    SET,
    LOOKUP,
    ALARM,
    DEDUPE,
    SESSION,
    MEDIAN,
    JOIN;

    /** Those that every peer does, in every setting. Jet and DuckDB do the others too. */
    public static final List<Workload> STANDARD = List.of(FILTER, TUMBLE, SLIDE, CHANGE);

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
