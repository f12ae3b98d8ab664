package fogline.bench.peer;

import com.hazelcast.jet.Traverser;
import com.hazelcast.jet.Traversers;
import com.hazelcast.jet.aggregate.AggregateOperation;
import com.hazelcast.jet.pipeline.BatchStage;
import com.hazelcast.jet.pipeline.GeneralStage;
import com.hazelcast.jet.pipeline.ServiceFactories;
import com.hazelcast.jet.pipeline.WindowDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The workloads for which Jet's pipelines have no operator, written by hand to be as quick as they can. */
final class JetSteps {
    static final long JOIN_MILLIS = 250;

    private JetSteps() {}

    static GeneralStage<String> lookup(BatchStage<Event> events, String table) {
        return events.mapUsingService(ServiceFactories.sharedService(context -> limits(table)), (limits, event) -> {
            Double limit = limits.get(event.device);
            return limit != null && event.temperature > limit ? Lines.excess(event, limit) : null;
        });
    }

    static GeneralStage<String> alarm(BatchStage<Event> events) {
        return events.groupingKey(event -> event.device).mapStateful(() -> new boolean[1], (raised, device, event) -> {
            if (raised[0] ? event.temperature >= 75 : event.temperature <= 80) {
                return null;
            }
            raised[0] = !raised[0];
            return Lines.flag(event, "alarm", raised[0]);
        });
    }

    static GeneralStage<String> median(BatchStage<Event> events) {
        return events.addTimestamps(event -> event.time, 0)
                .groupingKey(event -> event.site)
                .window(WindowDefinition.tumbling(10_000))
                .aggregate(AggregateOperation.withCreate(Readings::new)
                        .<Event>andAccumulate((readings, event) -> readings.add(event.temperature))
                        .andExportFinish(Readings::median))
                .map(window -> Lines.median(window.start(), window.end(), window.key(), window.result()));
    }

    /** It counts on events being in order, which Fogline's join does not. */
    static GeneralStage<String> join(BatchStage<Event> events) {
        return events.groupingKey(event -> event.device)
                .flatMapStateful(ArrayDeque<Event>::new, (recent, device, event) -> pairs(recent, event));
    }

    private static Traverser<String> pairs(ArrayDeque<Event> recent, Event event) {
        while (!recent.isEmpty() && recent.getFirst().time < event.time - JOIN_MILLIS) {
            recent.removeFirst();
        }
        @Nullable List<String> pairs = null;
        for (Event other : recent) {
            if (other.isOk() != event.isOk()) {
                pairs = pairs == null ? new ArrayList<>() : pairs;
                pairs.add(event.isOk() ? Lines.pair(other, event) : Lines.pair(event, other));
            }
        }
        recent.add(event);
        return pairs == null ? Traversers.empty() : Traversers.traverseIterable(pairs);
    }

    private static Map<String, Double> limits(String table) throws IOException {
        Map<String, Double> limits = new HashMap<>();
        List<String> rows = Files.readAllLines(Path.of(table));
        for (String row : rows.subList(1, rows.size())) {
            int comma = row.indexOf(',');
            limits.put(row.substring(0, comma), Double.valueOf(row.substring(comma + 1)));
        }
        return limits;
    }

    private static final class Readings {
        private double[] values = new double[16];
        private int count;

        void add(double value) {
            values = count < values.length ? values : Arrays.copyOf(values, 2 * count);
            values[count++] = value;
        }

        double median() {
            Arrays.sort(values, 0, count);
            return (values[(count - 1) / 2] + values[count / 2]) / 2;
        }
    }
}
