package fogline.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves single values between columns and Java objects, for code where speed does not matter.
 *
 * <p>The objects are Boolean, Long, Double, String (for JSON too), Instant, byte[] and List.
 */
public final class Values {
    public static final long NANOS_PER_SECOND = 1_000_000_000;

    private Values() {}

    public static @Nullable Object get(Type type, Column column, int row) {
        if (column.isNull(row)) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> ((BooleanColumn) column).values()[row];
            case LONG -> ((LongColumn) column).values()[row];
            case DOUBLE -> ((DoubleColumn) column).values()[row];
            case TIMESTAMP -> Instant.EPOCH.plusNanos(((LongColumn) column).values()[row]);
            case STRING, JSON -> ((BytesColumn) column).string(row);
            case BYTES -> {
                BytesColumn bytes = (BytesColumn) column;
                yield Arrays.copyOfRange(bytes.bytes(), bytes.start(row), bytes.end(row));
            }
            case ARRAY -> {
                ArrayColumn arrays = (ArrayColumn) column;
                yield IntStream.range(arrays.start(row), arrays.end(row))
                        .mapToObj(element -> get(type.elementType(), arrays.elements(), element))
                        .toList();
            }
            case NULL -> null;
        };
    }

    /** Adds an object of the class that fits the builder. */
    public static void add(ColumnBuilder builder, @Nullable Object value) {
        if (value == null) {
            builder.addNull();
        } else if (builder instanceof BooleanColumn.Builder booleans) {
            booleans.add((Boolean) value);
        } else if (builder instanceof LongColumn.Builder longs) {
            longs.add(value instanceof Instant time ? nanos(time) : ((Number) value).longValue());
        } else if (builder instanceof DoubleColumn.Builder doubles) {
            doubles.add(((Number) value).doubleValue());
        } else if (builder instanceof BytesColumn.Builder bytes) {
            byte[] raw = value instanceof String text ? text.getBytes(UTF_8) : (byte[]) value;
            bytes.add(raw, 0, raw.length);
        } else {
            ArrayColumn.Builder arrays = (ArrayColumn.Builder) builder;
            ((List<?>) value).forEach(element -> add(arrays.elements(), element));
            arrays.endArray();
        }
    }

    /** The time by the machine's clock, as a timestamp's value. */
    public static long now() {
        return nanos(Instant.now());
    }

    /**
     * Nanoseconds since the epoch.
     *
     * @throws ArithmeticException outside the years 1677 to 2262
     */
    public static long nanos(Instant time) {
        return nanos(time.getEpochSecond(), time.getNano());
    }

    /** The same, from the parts of an instant. */
    public static long nanos(long seconds, int nanoOfSecond) {
        // The earliest second is in range only once its fraction is added.
        int borrowed = seconds < 0 ? 1 : 0;
        return Math.addExact(
                Math.multiplyExact(seconds + borrowed, NANOS_PER_SECOND), nanoOfSecond - borrowed * NANOS_PER_SECOND);
    }
}
