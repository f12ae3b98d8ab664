package fogline.engine.state;

import fogline.api.data.Batch;
import fogline.api.io.CannotResume;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks the whole of a snapshot's file, and leaves its rows there until a step asks for them. */
public final class SnapshotReader {
    /** The file is not as it was written. */
    public static final class Damaged extends IOException {
        Damaged(Path file) {
            super(file + " is damaged");
        }
    }

    private final Path file;
    private final long size;

    private SnapshotReader(Path file) throws IOException {
        this.file = file;
        this.size = Files.size(file);
    }

    public static Snapshot read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return new SnapshotReader(file).read(in);
        } catch (EOFException e) {
            throw new Damaged(file);
        }
    }

    private Snapshot read(DataInputStream in) throws IOException {
        if (!Arrays.equals(in.readNBytes(SnapshotFormat.MAGIC.length), SnapshotFormat.MAGIC)) {
            throw new Damaged(file);
        }
        int version = in.readInt();
        if (version != SnapshotFormat.VERSION) {
            throw new CannotResume(file + " has the format " + version + ", and this version of Fogline knows only "
                    + SnapshotFormat.VERSION);
        }
        Snapshot snapshot = Snapshot.NONE;
        Map<String, StepState> steps = new LinkedHashMap<>();
        List<StepState.Part> parts = new ArrayList<>();
        long position = (long) SnapshotFormat.MAGIC.length + Integer.BYTES;
        while (true) {
            DataInputStream frame = frame(in);
            long start = position;
            position += SnapshotFormat.FRAME_HEADER + frame.available();
            switch (frame.readByte()) {
                case SnapshotFormat.FLOW ->
                    snapshot = new Snapshot(
                            frame.readUTF(),
                            frame.readBoolean(),
                            new Counts(frame.readLong(), frame.readLong(), frame.readLong()),
                            steps);
                case SnapshotFormat.STEP -> {
                    parts = new ArrayList<>();
                    steps.put(frame.readUTF(), step(frame, parts));
                }
                case SnapshotFormat.ROWS ->
                    parts.add(new StepState.Part(frame.readUTF(), keyColumns(frame), () -> rowsAt(start)));
                case SnapshotFormat.END -> {
                    return snapshot;
                }
                default -> throw new Damaged(file);
            }
        }
    }

    private static StepState step(DataInputStream frame, List<StepState.Part> parts) throws IOException {
        return new StepState(
                frame.readUTF(),
                ColumnCodec.readLongs(frame.readInt(), frame),
                frame.readBoolean() ? frame.readAllBytes() : null,
                parts);
    }

    private static int[] keyColumns(DataInputStream frame) throws IOException {
        int[] columns = new int[frame.readInt()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = frame.readInt();
        }
        return columns;
    }

    private Batch rowsAt(long position) {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            in.skipNBytes(position);
            DataInputStream frame = frame(in);
            frame.readByte();
            frame.readUTF();
            keyColumns(frame);
            return BatchCodec.read(frame);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DataInputStream frame(DataInputStream in) throws IOException {
        int length = in.readInt();
        int checksum = in.readInt();
        if (length <= 0 || length > size) {
            throw new Damaged(file);
        }
        byte[] content = new byte[length];
        in.readFully(content);
        if (Checksum.of(content, 0, length) != checksum) {
            throw new Damaged(file);
        }
        return new DataInputStream(new ByteArrayInputStream(content));
    }
}
