package fogline.bench.data;

import java.util.Locale;

/** A job that every engine does. The flow of the same name in {@code bench/flows} defines it. */
public enum Workload {
    FILTER,
    TUMBLE,
    SLIDE,
    CHANGE;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
