package fogline.engine.step.combine;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.data.Type;
import fogline.api.step.Junction;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.Watermarks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Merges with so little memory that most of what waits is on disk. */
class SpillingTest {
    private static final Schema SCHEMA = new Schema(List.of(new Field("n", Type.LONG)), TimeAxis.TIMESTAMP);
    private static final Union UNION = new Union(SCHEMA, List.of(new int[] {0}, new int[] {0}));
    private static final int ROWS = 100;
    private static final int BATCHES = 200;

    private final long[] times =
            new SplittableRandom(1).longs(ROWS * BATCHES, 0, 500).toArray();
    private final List<Long> numbers = new ArrayList<>();
    private final Output output = new Output() {
        @Override
        public void reject(String where, byte[] record, String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void emit(int branch, Batch batch) {
            Arrays.stream(((LongColumn) batch.column(0)).values(), 0, batch.size())
                    .forEach(numbers::add);
        }

        @Override
        public void reject(Batch batch, int row, String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void defer(CompletionStage<Consumer<Output>> result) {
            throw new AssertionError("deferred");
        }
    };

    @Test
    void waitingInputComesBackInOrder(@TempDir Path folder) {
        Scratch scratch = new Scratch(folder.resolve("scratch"), 20_000);
        run(() -> new SequentialMerge(UNION, List.of(false, false), scratch));

        assertThat(numbers)
                .isEqualTo(all().sorted(Comparator.comparing(SpillingTest::inputOf))
                        .toList());
        assertThat(scratch.folder()).isEmptyDirectory();
    }

    @Test
    void sortingThroughDiskIsStable(@TempDir Path folder) {
        Scratch scratch = new Scratch(folder.resolve("scratch"), 60_000);
        run(() -> new AlignedMerge(UNION, scratch));

        Comparator<Long> byTime = Comparator.comparing(number -> times[number.intValue()]);
        assertThat(numbers)
                .isEqualTo(all().sorted(byTime.thenComparing(SpillingTest::inputOf))
                        .toList());
        assertThat(scratch.folder()).isEmptyDirectory();
    }

    /** Feeds the inputs in turn, lets some records out, and ends the run in a restored junction. */
    private void run(Supplier<Junction> junctions) {
        Map<String, List<Batch>> tables = new HashMap<>();
        try (Junction junction = junctions.get()) {
            for (int from = 0; from < times.length; from += ROWS) {
                Column column =
                        new LongColumn(ROWS, LongStream.range(from, from + ROWS).toArray(), null);
                Batch batch = Batch.of(SCHEMA, ROWS, column).withTimes(Arrays.copyOfRange(times, from, from + ROWS));
                junction.process(inputOf(from), batch, output);
            }
            junction.advance(0, 100, output);
            junction.advance(1, 100, output);
            junction.save((table, rows, keys) ->
                    tables.computeIfAbsent(table, name -> new ArrayList<>()).add(rows));
        }
        try (Junction junction = junctions.get()) {
            junction.restore(new SavedState() {
                @Override
                public Iterable<Batch> rows(String table) {
                    return tables.getOrDefault(table, List.of());
                }

                @Override
                public long watermark(int input) {
                    return 100;
                }
            });
            assertThat(junction.advance(1, Watermarks.END, output)).isLessThan(Watermarks.END);
            assertThat(junction.advance(0, Watermarks.END, output)).isEqualTo(Watermarks.END);
        }
    }

    @Test
    void liveInputsDoNotWaitForEachOther(@TempDir Path folder) {
        try (Junction junction = new SequentialMerge(UNION, List.of(true, true), new Scratch(folder, 0))) {
            Batch batch =
                    Batch.of(SCHEMA, 1, new LongColumn(1, new long[] {7}, null)).withTimes(new long[] {1});
            junction.process(1, batch, output);
            junction.advance(1, 20, output);

            assertThat(numbers).containsExactly(7L);
            assertThat(junction.advance(0, 30, output)).isEqualTo(20);
        }
    }

    private static Stream<Long> all() {
        return LongStream.range(0, ROWS * BATCHES).boxed();
    }

    private static int inputOf(long number) {
        return (int) (number / ROWS % 2);
    }
}
