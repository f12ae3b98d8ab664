package fogline.api.data;

/**
 * How a stream writes event time in its fields: as a timestamp, or as a long that counts some unit.
 *
 * <p>Event time itself is always nanoseconds since the epoch; see {@link Batch#times}.
 */
public record TimeAxis(Type type, long nanosPerUnit) {
    public static final TimeAxis TIMESTAMP = new TimeAxis(Type.TIMESTAMP, 1);

    /** The value that stands for this instant in a field of {@link #type}. */
    public long toField(long nanos) {
        return Math.floorDiv(nanos, nanosPerUnit);
    }
}
