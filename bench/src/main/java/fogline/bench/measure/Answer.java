package fogline.bench.measure;

import fogline.bench.data.Field;
import fogline.bench.data.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The rows that a run wrote. Their order does not count, except among one device's changes. */
public final class Answer {
    private static final JsonFactory JSON = new JsonFactory();
    // Known by name, since an engine may write a whole decimal without its point.
    private static final Set<String> DECIMALS =
            Set.of("temp_f", "avg_temp", "max_temp", "temp", "ok_temp", "humidity", "most");

    private static final Set<String> TIMES = Set.of("ts", "window_start", "window_end");

    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Integer> changesByDevice = new HashMap<>();
    private final boolean ordered;

    private Answer(Workload workload) {
        ordered = workload == Workload.CHANGE;
    }

    /** Reads every file in the folder, in name order. */
    public static Answer read(Workload workload, Path folder) throws IOException {
        Answer answer = new Answer(workload);
        try (Stream<Path> files = Files.list(folder)) {
            files.sorted().forEach(answer::addFile);
        }
        Collections.sort(answer.rows);
        return answer;
    }

    /** The first way in which this differs from the expected answer, if any. */
    public Optional<String> differenceFrom(Answer expected) {
        int index = 0;
        int shared = Math.min(rows.size(), expected.rows.size());
        while (index < shared && rows.get(index).agreesWith(expected.rows.get(index))) {
            index++;
        }
        if (index == rows.size() && index == expected.rows.size()) {
            return Optional.empty();
        }
        return Optional.of("it has " + rows.size() + " rows and should have " + expected.rows.size()
                + ". In sorted order, the first to differ is\n  found:    " + describe(index)
                + "\n  expected: " + expected.describe(index));
    }

    private String describe(int index) {
        return index < rows.size() ? rows.get(index).description() : "no more rows";
    }

    private void addFile(Path file) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), file)) {
            while (parser.nextToken() != null) {
                rows.add(readRow(parser));
            }
        } catch (JacksonException e) {
            throw new BenchFailure(file + " is not JSON Lines: " + e.getOriginalMessage());
        }
    }

    private Row readRow(JsonParser parser) {
        StringBuilder exact = new StringBuilder(128);
        DoubleStream.Builder decimals = DoubleStream.builder();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            JsonToken value = parser.nextToken();
            exact.append(name).append('=');
            if (value.isNumeric() && DECIMALS.contains(name)) {
                exact.append('~');
                decimals.add(parser.getDoubleValue());
            } else if (value == JsonToken.VALUE_STRING
                    && TIMES.contains(name)
                    && parser.getString().endsWith("Z")) {
                exact.append(Instant.parse(parser.getString()).toEpochMilli());
            } else {
                String quote = value == JsonToken.VALUE_STRING ? "\"" : "";
                exact.append(quote).append(parser.getString()).append(quote);
            }
            if (ordered && name.equals(Field.DEVICE.label())) {
                exact.append('#').append(changesByDevice.merge(parser.getString(), 1, Integer::sum));
            }
            exact.append(' ');
        }
        return new Row(exact.toString(), decimals.build().toArray());
    }
}
