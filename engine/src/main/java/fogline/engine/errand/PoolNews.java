package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.io.Reporter;
import fogline.engine.state.BatchCodec;
import fogline.engine.state.PackedInput;
import fogline.engine.worker.Job;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a pool has to tell the node whose records it works on. It is kept, in order, until that node asks. */
final class PoolNews {
    /** The asker learns of the pool's size even while no attempt ends. */
    private static final long QUIET_MILLIS = 100;

    /** Takes the news on the node with the backlog. */
    interface Hearer {
        Job job(int portion);

        void settled(int portion, int row);

        Reporter reporter();

        RemoteAttempts attempts();
    }

    /** How a pool stands. */
    record Status(double size, int running) {}

    private final Queue<Message> items = new ConcurrentLinkedQueue<>();
    private volatile CompletableFuture<Boolean> awaited = new CompletableFuture<>();

    /** Passes on what {@link #take} gave. */
    static Status tell(PackedInput in, Hearer hearer) throws IOException {
        Status status = new Status(in.readDouble(), in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            byte kind = in.readByte();
            switch (kind) {
                case 'n' -> hearer.reporter().notice(in.readText());
                case 'j' -> hearer.attempts().hear(in);
                case 'x' -> hearer.reporter().fail(new IOException(in.readText()));
                default -> tellOfRow(kind, in, hearer);
            }
        }
        return status;
    }

    /** Completes once there is news, or none has come for a while. */
    CompletableFuture<Boolean> await() {
        CompletableFuture<Boolean> next = new CompletableFuture<>();
        awaited = next;
        if (!items.isEmpty()) {
            next.complete(true);
        }
        return next.completeOnTimeout(false, QUIET_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The status must be from before the call, so that the news has the outcome of each attempt that was not running. */
    Message take(Status status) {
        List<Message> taken = new ArrayList<>();
        for (Message item = items.poll(); item != null; item = items.poll()) {
            taken.add(item);
        }
        return out -> {
            out.writeDouble(status.size());
            out.writeInt(status.running());
            out.writeInt(taken.size());
            for (Message item : taken) {
                item.write(out);
            }
        };
    }

    /** It wakes nobody if the record's outcome is sure to follow. */
    void attempted(int portion, int row, int number, long nanos, @Nullable String failure) {
        items.add(ofRow('a', portion, row, out -> {
            out.writeInt(number);
            out.writeLong(nanos);
            out.writeBoolean(failure != null);
            out.writeText(failure == null ? "" : failure);
        }));
        if (failure != null) {
            awaited.complete(true);
        }
    }

    void succeeded(int portion, int row, Batch result) {
        add(ofRow('s', portion, row, out -> BatchCodec.write(result, out)));
    }

    void failed(int portion, int row, String reason) {
        add(ofRow('f', portion, row, out -> out.writeText(reason)));
    }

    /** For {@link RemoteAttempts#hear}. */
    void noteAttempt(Message note) {
        add(ofKind('j', note));
    }

    void notice(String message) {
        add(ofKind('n', out -> out.writeText(message)));
    }

    /** Ends the run. */
    void broke(String cause) {
        add(ofKind('x', out -> out.writeText(cause)));
    }

    private void add(Message item) {
        items.add(item);
        awaited.complete(true);
    }

    private static Message ofKind(char kind, Message rest) {
        return out -> {
            out.writeByte(kind);
            rest.write(out);
        };
    }

    private static Message ofRow(char kind, int portion, int row, Message rest) {
        return ofKind(kind, out -> {
            out.writeInt(portion);
            out.writeInt(row);
            rest.write(out);
        });
    }

    private static void tellOfRow(byte kind, PackedInput in, Hearer hearer) throws IOException {
        int portion = in.readInt();
        int row = in.readInt();
        Job job = hearer.job(portion);
        if (kind == 'a') {
            int number = in.readInt();
            long nanos = in.readLong();
            boolean failed = in.readBoolean();
            String failure = in.readText();
            job.attempted(row, number, nanos, failed ? failure : null);
            return;
        }
        if (kind == 's') {
            job.succeeded(row, BatchCodec.read(in));
        } else {
            job.failed(row, in.readText());
        }
        hearer.settled(portion, row);
    }
}
