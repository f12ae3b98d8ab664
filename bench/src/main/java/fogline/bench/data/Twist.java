package fogline.bench.data;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way in which events differ from the plain ones. Only JSON Lines have a twist. */
public enum Twist {
    PLAIN("plain"),
    WIDE("49 fields"),
    NESTED("nested objects and arrays", "TEMP=" + Twist.SENSORS + ".temp"),
    SHUFFLED("fields in any order"),
    TEXT("long, non-ASCII text"),
    ISO("ISO timestamps", "TIME=timestamp"),
    DISORDER("up to 2 s out of order", "LATENESS=" + Twist.DISORDER_MILLIS + "ms"),
    HOT_KEY("one key in 9 of 10 events"),
    REJECTS("1 in 10 a reject");

    public static final int DISORDER_MILLIS = 2_000;

    /** The object that holds the measurements of a nested event. */
    public static final String SENSORS = "sensors";

    static final String GATEWAYS = "gateways";
    static final String NOTE = "note";
    static final List<String> REGISTERS =
            IntStream.range(0, 40).mapToObj(number -> "register_" + number).toList();

    private final String description;
    private final String variable;

    Twist(String description) {
        this(description, "");
    }

    Twist(String description, String variable) {
        this.description = description;
        this.variable = variable;
    }

    /** Every name that a twist adds to an event, starting with {@link #SENSORS}. */
    public static List<String> addedNames() {
        return Stream.concat(Stream.of(SENSORS, GATEWAYS, NOTE), REGISTERS.stream())
                .toList();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }

    /** What a flow must be told, as {@code NAME=VALUE}. */
    public Optional<String> variable() {
        return Optional.of(variable).filter(given -> !given.isEmpty());
    }
}
