package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.engine.state.BatchCodec;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A list of batches in a temporary file, which goes when it is closed. The batches lose their origin. */
final class SpillFile implements AutoCloseable {
    private final Path folder;
    private final FileChannel channel;
    private final LongArrayList starts = new LongArrayList();

    SpillFile(Path folder) {
        this.folder = folder;
        try {
            channel = FileChannel.open(
                    Files.createTempFile(Files.createDirectories(folder), "waiting", ".batches"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** How many batches it holds. */
    int size() {
        return starts.size();
    }

    void add(Batch batch) {
        try {
            starts.add(channel.size());
            channel.position(channel.size());
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
            BatchCodec.write(batch, out);
            out.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    Batch get(int index) {
        try {
            channel.position(starts.getLong(index));
            return BatchCodec.read(new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel))));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException("cannot keep waiting records in " + folder + ": " + cause.getMessage(), cause);
    }
}
