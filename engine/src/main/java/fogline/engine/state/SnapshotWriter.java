package fogline.engine.state;

import fogline.api.data.Batch;
import fogline.api.step.StateWriter;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot as the steps hand it over, so that state is never in memory twice. */
public final class SnapshotWriter implements StateWriter {
    private final DataOutputStream file;
    private final Frame frame = new Frame();
    private final DataOutputStream content = new DataOutputStream(frame);

    private @Nullable Set<String> amended;
    private boolean skipping;

    public SnapshotWriter(OutputStream out) throws IOException {
        file = new DataOutputStream(new BufferedOutputStream(out));
        file.write(SnapshotFormat.MAGIC);
        file.writeInt(SnapshotFormat.VERSION);
    }

    /** Writes another snapshot as it is. Of what follows, only the named steps count, and they take the place of its own. */
    public void amend(Snapshot earlier, Set<String> steps) throws IOException {
        flow(earlier.fingerprint(), earlier.resumable(), earlier.counts());
        for (Map.Entry<String, StepState> entry : earlier.steps().entrySet()) {
            StepState state = entry.getValue();
            if (!steps.contains(entry.getKey())) {
                step(entry.getKey(), state.fingerprint(), state.watermarks(), state.connector());
                state.parts().forEach(part -> write(part.table(), part.rows().get(), part.keyColumns()));
            }
        }
        amended = steps;
    }

    public void flow(String fingerprint, boolean resumable, Counts counts) throws IOException {
        if (amended != null) {
            return;
        }
        content.writeByte(SnapshotFormat.FLOW);
        content.writeUTF(fingerprint);
        content.writeBoolean(resumable);
        content.writeLong(counts.read());
        content.writeLong(counts.written());
        content.writeLong(counts.rejected());
        frame.moveTo(file);
    }

    /** Starts a step. The tables written next are its own. */
    public void step(String name, String fingerprint, long[] watermarks, byte @Nullable [] connector)
            throws IOException {
        skipping = amended != null && !amended.contains(name);
        if (skipping) {
            return;
        }
        content.writeByte(SnapshotFormat.STEP);
        content.writeUTF(name);
        content.writeUTF(fingerprint);
        content.writeInt(watermarks.length);
        ColumnCodec.writeLongs(watermarks, watermarks.length, content);
        content.writeBoolean(connector != null);
        content.write(connector == null ? new byte[0] : connector);
        frame.moveTo(file);
    }

    /** Starts a step with the tables that it has already. More of its tables may follow. */
    public void step(String name, StepState state) throws IOException {
        step(name, state.fingerprint(), state.watermarks(), state.connector());
        state.parts().forEach(part -> write(part.table(), part.rows().get(), part.keyColumns()));
    }

    @Override
    public void write(String table, Batch rows, int... keyColumns) {
        if (rows.size() == 0 || skipping) {
            return;
        }
        try {
            content.writeByte(SnapshotFormat.ROWS);
            content.writeUTF(table);
            content.writeInt(keyColumns.length);
            for (int column : keyColumns) {
                content.writeInt(column);
            }
            BatchCodec.write(rows, content);
            frame.moveTo(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How many bytes of content it has had. */
    public long size() {
        return frame.moved;
    }

    public void finish() throws IOException {
        content.writeByte(SnapshotFormat.END);
        frame.moveTo(file);
        file.flush();
    }

    private static final class Frame extends ByteArrayOutputStream {
        long moved;

        void moveTo(DataOutputStream file) throws IOException {
            moved += count;
            file.writeInt(count);
            file.writeInt(Checksum.of(buf, 0, count));
            writeTo(file);
            reset();
        }
    }
}
