package fogline.analytics.motion;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.step.FieldRef;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import fogline.engine.worker.Workers;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The work of {@link Motion}. Frames are decoded and compared on all cores, even those of one camera. */
final class MotionDetector implements Operator {
    private static final String TABLE = "last frames";
    private static final long MOST_BYTES_IN_HAND = 8 << 20;
    private static final CompletableFuture<Sight> NOTHING = CompletableFuture.completedFuture(Sight.NOTHING);

    /** A frame, and the share of it that has moved. */
    private record Finding(Sight sight, double share) {}

    private record InHand(long bytes, CompletableFuture<?> done) {}

    private final Schema schema;
    private final Keys keys;
    private final FieldRef frame;
    private final Pictures pictures;
    private final Difference difference;
    private final KeyTable cameras;
    private final Workers workers = new Workers();

    /** For each camera, its last frame that could be decoded, which may not be known yet. */
    private final List<CompletableFuture<Sight>> last = new ArrayList<>();

    private final ArrayDeque<InHand> inHand = new ArrayDeque<>();
    private long bytesInHand;

    MotionDetector(Schema schema, Keys keys, FieldRef frame, Pictures pictures, Difference difference) {
        this.schema = schema;
        this.keys = keys;
        this.frame = frame;
        this.pictures = pictures;
        this.difference = difference;
        cameras = KeyTable.of(keys.types());
    }

    @Override
    public void process(Batch batch, Output output) {
        int[] ids = identify(keys.in(batch), batch.size());
        List<CompletableFuture<Finding>> findings = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
            CompletableFuture<Sight> before = last.get(ids[row]);
            CompletableFuture<Sight> now = look(frame.in(batch), row);
            findings.add(before.thenCombine(now, this::compare));
            last.set(
                    ids[row],
                    before.thenCombine(now, (older, newer) -> newer instanceof BrightnessGrid ? newer : older));
        }
        CompletableFuture<Void> done = CompletableFuture.allOf(findings.toArray(CompletableFuture<?>[]::new));
        output.defer(done.thenApply(ignored -> later -> report(batch, findings, later)));
        limitMemory(new InHand(batch.bytesHeld(), done));
    }

    @Override
    public void save(StateWriter writer) {
        List<Field> fields = new ArrayList<>(keys.fields());
        fields.add(new Field("last frame", Type.BYTES));
        for (int from = 0; from < last.size(); from += Batch.PREFERRED_ROWS) {
            int to = Math.min(last.size(), from + Batch.PREFERRED_ROWS);
            ColumnBuilder grids = ColumnBuilder.of(Type.BYTES, to - from);
            last.subList(from, to)
                    .forEach(sight ->
                            Values.add(grids, sight.join() instanceof BrightnessGrid seen ? seen.toBytes() : null));
            Column[] columns = Arrays.copyOf(cameras.columns(from, to), fields.size());
            columns[keys.size()] = grids.build();
            writer.write(TABLE, Batch.of(new Schema(fields, null), to - from, columns), keys.leading());
        }
    }

    @Override
    public void restore(SavedState state) {
        for (Batch rows : state.rows(TABLE)) {
            int[] ids = identify(keys.leadingIn(rows), rows.size());
            BytesColumn grids = (BytesColumn) rows.column(keys.size());
            for (int row = 0; row < rows.size(); row++) {
                if (!grids.isNull(row)) {
                    ByteBuffer stored =
                            ByteBuffer.wrap(grids.bytes(), grids.start(row), grids.end(row) - grids.start(row));
                    last.set(ids[row], CompletableFuture.completedFuture(BrightnessGrid.fromBytes(stored)));
                }
            }
        }
    }

    private int[] identify(Column[] columns, int rows) {
        int[] ids = cameras.add(columns, rows);
        last.addAll(Collections.nCopies(cameras.size() - last.size(), NOTHING));
        return ids;
    }

    private CompletableFuture<Sight> look(Column frames, int row) {
        return frames instanceof BytesColumn bytes && !bytes.isNull(row)
                ? workers.submit(() -> pictures.look(bytes.bytes(), bytes.start(row), bytes.end(row)))
                : NOTHING;
    }

    private Finding compare(Sight before, Sight now) {
        return new Finding(
                now,
                before instanceof BrightnessGrid older && now instanceof BrightnessGrid newer
                        ? difference.share(older, newer)
                        : 0);
    }

    private void report(Batch batch, List<CompletableFuture<Finding>> findings, Output output) {
        DoubleColumn.Builder shares = new DoubleColumn.Builder(batch.size());
        boolean[] readable = new boolean[batch.size()];
        for (int row = 0; row < batch.size(); row++) {
            Finding finding = findings.get(row).join();
            Values.add(shares, finding.sight() instanceof BrightnessGrid ? finding.share() : null);
            if (finding.sight() instanceof Sight.Unreadable unreadable) {
                output.reject(batch, row, unreadable.reason());
            } else {
                readable[row] = true;
            }
        }
        Column[] columns = Arrays.copyOf(batch.columns(), schema.size());
        columns[columns.length - 1] = shares.build();
        output.emit(batch.withColumns(schema, columns).retain(readable));
    }

    /** The host counts deferred batches and not their bytes, and frames can be large. */
    private void limitMemory(InHand newest) {
        while (!inHand.isEmpty()
                && (inHand.getFirst().done().isDone()
                        || (bytesInHand > MOST_BYTES_IN_HAND && inHand.size() >= Workers.LIMIT))) {
            InHand oldest = inHand.removeFirst();
            oldest.done().join();
            bytesInHand -= oldest.bytes();
        }
        inHand.add(newest);
        bytesInHand += newest.bytes();
    }
}
