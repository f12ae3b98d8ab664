package fogline.engine.state;

import fogline.api.data.Batch;
import fogline.api.step.Restorable;
import fogline.api.step.SavedState;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What one step had when a snapshot was taken.
 *
 * @param watermarks the last one of each input
 */
public record StepState(long[] watermarks, List<Part> parts) implements SavedState {
    /** Some rows of a table, as {@link StateWriter#write} takes them. */
    public record Part(String table, Batch rows, int[] keyColumns) {}

    public static StepState of(Restorable step, long... watermarks) {
        List<Part> parts = new ArrayList<>();
        step.save((table, rows, keyColumns) -> parts.add(new Part(table, rows, keyColumns)));
        return new StepState(watermarks.clone(), parts);
    }

    @Override
    public List<Batch> rows(String table) {
        return parts.stream()
                .filter(part -> part.table().equals(table) && part.rows().size() > 0)
                .map(Part::rows)
                .toList();
    }

    @Override
    public long watermark(int input) {
        return watermarks[input];
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(watermarks.length);
        ColumnCodec.writeLongs(watermarks, watermarks.length, out);
        out.writeInt(parts.size());
        for (Part part : parts) {
            out.writeUTF(part.table());
            out.writeInt(part.keyColumns().length);
            for (int column : part.keyColumns()) {
                out.writeInt(column);
            }
            BatchCodec.write(part.rows(), out);
        }
    }

    public static StepState read(DataInput in) throws IOException {
        long[] watermarks = ColumnCodec.readLongs(in.readInt(), in);
        List<Part> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String table = in.readUTF();
            int[] keyColumns = new int[in.readInt()];
            for (int i = 0; i < keyColumns.length; i++) {
                keyColumns[i] = in.readInt();
            }
            parts.add(new Part(table, BatchCodec.read(in), keyColumns));
        }
        return new StepState(watermarks, parts);
    }

    /** The part of this state that belongs to some {@link KeyGroups}. */
    public StepState retain(IntPredicate groups) {
        return new StepState(
                watermarks,
                parts.stream()
                        .map(part -> new Part(
                                part.table(),
                                KeyGroups.retain(part.rows(), part.keyColumns(), groups),
                                part.keyColumns()))
                        .toList());
    }
}
