package fogline.bench.peer;

import java.io.Serializable;

/** The running count, sum and maximum of a window. Flink needs the fields public and mutable. */
public final class Temperatures implements Serializable {
    public long count;
    public double sum;
    public double highest = Double.NEGATIVE_INFINITY;

    Temperatures add(Event event) {
        return add(1, event.temperature, event.temperature);
    }

    Temperatures merge(Temperatures other) {
        return add(other.count, other.sum, other.highest);
    }

    private Temperatures add(long readings, double total, double peak) {
        count += readings;
        sum += total;
        highest = Math.max(highest, peak);
        return this;
    }
}
