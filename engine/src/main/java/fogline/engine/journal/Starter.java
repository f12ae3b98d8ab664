package fogline.engine.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Occasion;
import fogline.api.data.Origin;
import fogline.api.data.Runs;
import fogline.engine.flow.Node;
import fogline.engine.format.Chunk;
import fogline.engine.state.Checksum;
import fogline.engine.value.JsonValues;
import fogline.engine.value.ValueText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts a run for each record that leaves one step without any, if that is where runs start. */
final class Starter {
    static final String EVENT = "event";

    private static final String NAME_FIELD = "run";

    private static final int LONGEST_TEXT = 200;
    private static final int LONGEST_STREAM = LONGEST_TEXT - (":" + Long.MAX_VALUE).length();

    /** Keeps a fact small beside even the smallest journal. */
    private static final int STARTS_PER_FACT = 256;

    private final String step;
    private final boolean isSource;
    private final boolean startsAll;
    private final int nameField;
    private final RunNumbers numbers;
    private final FrameWriter frames;

    /** @param startsAll if not, only a record that is handed to a source as an {@link Occasion} starts a run */
    Starter(Node node, boolean startsAll, RunNumbers numbers, FrameWriter frames) {
        this.step = node.name();
        this.isSource = node instanceof Node.Read;
        this.startsAll = startsAll;
        this.nameField = node.schema().indexOf(NAME_FIELD);
        this.numbers = numbers;
        this.frames = frames;
    }

    Batch start(Batch batch) {
        Origin origin = batch.origin();
        if (batch.runs() != null || !(startsAll || (isSource && origin != null && origin.text() instanceof Occasion))) {
            return batch;
        }
        long[] runs = new long[batch.size()];
        for (int from = 0; from < runs.length; from += STARTS_PER_FACT) {
            int to = Math.min(runs.length, from + STARTS_PER_FACT);
            if (origin != null && origin.text() instanceof Chunk chunk && needsOnlyLines(chunk)) {
                long first = noteLines(chunk, Arrays.copyOfRange(origin.marks(), from, to));
                for (int row = from; row < to; row++) {
                    runs[row] = first + row - from;
                }
                continue;
            }
            List<Fact.Start> starts = new ArrayList<>();
            for (int row = from; row < to; row++) {
                starts.add(describe(batch, row));
            }
            int row = from;
            for (Fact.Start start : note(starts)) {
                runs[row++] = start.run();
            }
        }
        return batch.withRuns(Runs.of(runs));
    }

    /** The run, if any, of input that a source cannot read. */
    long[] start(String where, byte[] record) {
        return isSource && startsAll
                ? new long[] {
                    note(List.of(unnumbered(record, "", EVENT, where))).get(0).run()
                }
                : new long[0];
    }

    boolean isSource() {
        return isSource;
    }

    private boolean needsOnlyLines(Chunk chunk) {
        return nameField < 0 && chunk.hasLines() && chunk.name().length() <= LONGEST_STREAM && !numbers.awaitsAny();
    }

    /** A text for each place would cost more than a cheap function does. Gives the first run's number. */
    private long noteLines(Chunk chunk, int[] marks) {
        long[] lines = new long[marks.length];
        int[] checksums = new int[marks.length];
        for (int i = 0; i < marks.length; i++) {
            byte[] record = chunk.record(marks[i]);
            lines[i] = chunk.line(marks[i]);
            checksums[i] = Checksum.of(record, 0, record.length);
        }
        long first = numbers.giveFresh(marks.length);
        frames.add(new Fact.StartedOnLines(step, chunk.name(), first, lines, checksums), FrameWriter.Haste.SOON);
        return first;
    }

    private List<Fact.Start> note(List<Fact.Start> starts) {
        List<Fact.Start> numbered = numbers.give(step, starts);
        frames.add(new Fact.Started(step, numbered), FrameWriter.Haste.SOON);
        return numbered;
    }

    private Fact.Start describe(Batch batch, int row) {
        Origin origin = batch.origin();
        String name = nameField < 0
                ? ""
                : ValueText.of(batch.schema().field(nameField).type(), batch.column(nameField), row);
        if (origin == null) {
            return unnumbered(JsonValues.object(batch, row).getBytes(UTF_8), name, EVENT, "");
        }
        int mark = origin.marks()[row];
        return origin.text() instanceof Occasion occasion
                ? unnumbered(occasion.record(mark), occasion.name(mark), occasion.cause(mark), "")
                : unnumbered(
                        origin.text().record(mark), name, EVENT, origin.text().where(mark));
    }

    private static Fact.Start unnumbered(byte[] record, String name, String cause, String place) {
        // A place ends in its most telling part, such as a line number.
        return new Fact.Start(
                0,
                Checksum.of(record, 0, record.length),
                name.substring(0, Math.min(name.length(), LONGEST_TEXT)),
                cause,
                place.substring(Math.max(0, place.length() - LONGEST_TEXT)));
    }
}
