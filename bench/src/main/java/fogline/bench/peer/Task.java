package fogline.bench.peer;

import fogline.bench.data.Field;
import fogline.bench.data.Format;
import fogline.bench.data.Workload;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a peer is asked to do. It writes JSON Lines into the output folder, in any number of files. */
record Task(Workload workload, String input, String outputFolder) implements Serializable {
    static Task of(String[] arguments) {
        return new Task(Workload.valueOf(arguments[0]), arguments[1], arguments[2]);
    }

    Format format() {
        return Format.of(Path.of(input));
    }

    /**
     * How many copies of its pipeline a streaming peer runs. On two cores a shuffle costs more than it gains, so keyed
     * work has one copy, whose reader is on a thread of its own.
     */
    int parallelism() {
        return workload == Workload.FILTER ? Runtime.getRuntime().availableProcessors() : 1;
    }

    /** For each place in a line, the field to decode there, or null if the workload does not use it. */
    @Nullable
    Field[] fieldsByPlace() {
        List<Field> used = switch (workload) {
            case FILTER -> List.of(Field.TS, Field.DEVICE, Field.SITE, Field.TEMP, Field.STATUS);
            case TUMBLE -> List.of(Field.TS, Field.DEVICE, Field.TEMP);
            case SLIDE -> List.of(Field.TS, Field.SITE, Field.TEMP);
            case CHANGE -> List.of(Field.TS, Field.DEVICE, Field.VALVE);
        };
        @Nullable Field[] byPlace = new Field[Field.values().length];
        for (Field field : used) {
            byPlace[field.ordinal()] = field;
        }
        return byPlace;
    }
}
