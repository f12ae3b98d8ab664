package fogline.analytics.labelled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Counts the rows that are left out, and keeps the places of the first. */
public final class UnusableRows {
    private static final int MOST_KEPT = 1000;

    private final List<Row> first = new ArrayList<>();
    private long count;

    /** A row by its file and line, and why it is left out. */
    public record Row(String place, String reason) {}

    public long count() {
        return count;
    }

    public List<Row> first() {
        return List.copyOf(first);
    }

    void add(Supplier<String> place, String reason) {
        if (count++ < MOST_KEPT) {
            first.add(new Row(place.get(), reason));
        }
    }
}
