package fogline.engine.testing;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.option.Mistake;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Setting;
import fogline.engine.value.JsonValues;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The records that a test expects of one step, and a sink for those that really come. */
record Expectation(Named<List<Setting.Mapping>> written, Batch expected, MemorySink actual) {
    private static final double TOLERANCE = 1e-9;

    /** The first difference, if there is one. */
    Optional<Mistake> difference() {
        BatchBuilder all = new BatchBuilder(expected.schema());
        actual.batches().forEach(batch -> IntStream.range(0, batch.size()).forEach(row -> all.addRow(batch, row)));
        Batch got = all.build();
        String step = "step " + written.key();
        for (int row = 0; row < expected.size(); row++) {
            Setting.Mapping record = written.value().get(row);
            if (row == got.size()) {
                return mistake(
                        record.place(),
                        "this record never came: " + step + " gave " + got.size() + " of the " + expected.size()
                                + " expected.");
            }
            for (Named<Setting> entry : record.entries()) {
                int field = expected.schema().indexOf(entry.name());
                Type type = expected.schema().field(field).type();
                if (!agree(Values.get(type, expected.column(field), row), Values.get(type, got.column(field), row))) {
                    return mistake(
                            entry.value().place(),
                            entry.key() + " differs: record " + (row + 1) + " of " + step + " was "
                                    + JsonValues.object(got, row) + ".");
                }
            }
        }
        return got.size() == expected.size()
                ? Optional.empty()
                : mistake(
                        written.key().place(),
                        step + " gave " + got.size() + " records, not " + expected.size()
                                + ". The first one too many was " + JsonValues.object(got, expected.size()) + ".");
    }

    private static Optional<Mistake> mistake(Place place, String message) {
        return Optional.of(new Mistake(place, message));
    }

    private static boolean agree(@Nullable Object expected, @Nullable Object actual) {
        if (expected instanceof Double a && actual instanceof Double b) {
            return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b));
        }
        if (expected instanceof List<?> a && actual instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> agree(a.get(i), b.get(i)));
        }
        return Objects.deepEquals(expected, actual);
    }
}
