package fogline.bench.peer;

import fogline.bench.data.Field;
import fogline.bench.data.Format;
import fogline.bench.data.Twist;
import fogline.bench.data.Workload;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a peer is asked to do. It writes JSON Lines into the output folder, in any number of files. */
record Task(Workload workload, String input, String outputFolder, Twist twist) implements Serializable {
    Task(Workload workload, String input, String outputFolder) {
        this(workload, input, outputFolder, Twist.PLAIN);
    }

    static Task of(String[] arguments) {
        return new Task(
                Workload.valueOf(arguments[0]),
                arguments[1],
                arguments[2],
                arguments.length > 3 ? Twist.valueOf(arguments[3]) : Twist.PLAIN);
    }

    String limits() {
        return input + ".limits.csv";
    }

    long latenessMillis() {
        return twist == Twist.DISORDER ? Twist.DISORDER_MILLIS : 0;
    }

    Format format() {
        return Format.of(Path.of(input));
    }

    /**
     * How many copies of its pipeline a streaming peer runs. On two cores a shuffle costs more than it gains, so keyed
     * work has one copy, whose reader is on a thread of its own.
     */
    int parallelism() {
        return List.of(Workload.FILTER, Workload.SET, Workload.LOOKUP).contains(workload)
                ? Runtime.getRuntime().availableProcessors()
                : 1;
    }

    /** For each place in a line, the field to decode there, or null if the workload does not use it. */
    @Nullable
    Field[] fieldsByPlace() {
        List<Field> used = switch (workload) {
            case FILTER -> List.of(Field.TS, Field.DEVICE, Field.SITE, Field.TEMP, Field.STATUS);
            case TUMBLE, SESSION, LOOKUP, ALARM -> List.of(Field.TS, Field.DEVICE, Field.TEMP);
            case SLIDE, MEDIAN -> List.of(Field.TS, Field.SITE, Field.TEMP);
            case SET -> List.of(Field.TS, Field.DEVICE, Field.SITE, Field.TEMP);
            case DEDUPE -> List.of(Field.TS, Field.DEVICE, Field.VALVE);
            case JOIN -> List.of(Field.TS, Field.DEVICE, Field.TEMP, Field.STATUS);
            case CHANGE -> List.of(Field.TS, Field.DEVICE, Field.VALVE);
        };
        @Nullable Field[] byPlace = new Field[Field.values().length];
        for (Field field : used) {
            byPlace[field.ordinal()] = field;
        }
        return byPlace;
    }
}
