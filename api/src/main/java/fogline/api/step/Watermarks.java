package fogline.api.step;

/** A watermark is an event time: the newest seen, less the lateness allowed. A record behind it may be late. */
public final class Watermarks {
    /** Nothing is known about time yet. */
    public static final long START = Long.MIN_VALUE;

    /** The input has ended. Every record's time is before this. */
    public static final long END = Long.MAX_VALUE;

    private Watermarks() {}

    /** A time moved by some nanoseconds, stopping at {@link #START} and {@link #END}, which themselves do not move. */
    public static long plus(long time, long nanos) {
        if (time == START || time == END) {
            return time;
        }
        long sum = time + nanos;
        boolean overflowed = ((time ^ sum) & (nanos ^ sum)) < 0;
        return overflowed ? (nanos > 0 ? END : START) : sum;
    }
}
