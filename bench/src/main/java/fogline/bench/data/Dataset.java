package fogline.bench.data;

import java.util.Locale;

/** All that decides the bytes of an input file. */
public record Dataset(long events, int devices, long seed, Format format, Twist twist) {
    private static final int START_UP_EVENTS = 1_000;

    public Dataset(long events, int devices, long seed, Format format) {
        this(events, devices, seed, format, Twist.PLAIN);
    }

    public Dataset withTwist(Twist other) {
        return new Dataset(events, devices, seed, format, other);
    }

    public Dataset withEvents(long count) {
        return new Dataset(count, devices, seed, format, twist);
    }

    public Dataset withDevices(int count) {
        return new Dataset(events, count, seed, format, twist);
    }

    public Dataset withSeed(long other) {
        return new Dataset(events, devices, other, format, twist);
    }

    public Dataset withFormat(Format other) {
        return new Dataset(events, devices, seed, other, twist);
    }

    /** The first few of these events: so few that an engine's time on them is all start-up. */
    public Dataset startUp() {
        return withEvents(START_UP_EVENTS);
    }

    public String fileName() {
        return events + "-events-" + devices + "-devices-seed-" + seed + "-" + twist.label() + format.extension();
    }

    public String description() {
        return String.format(Locale.ROOT, "%,d events, %,d devices, seed %d, %s", events, devices, seed, format)
                + (twist == Twist.PLAIN ? "" : ", " + twist.description());
    }
}
