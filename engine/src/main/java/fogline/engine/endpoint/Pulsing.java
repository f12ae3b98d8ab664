package fogline.engine.endpoint;

import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.Source;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gives pulses to a live source that can only block, such as a pipe. It is caught up whenever it keeps us waiting. */
public final class Pulsing implements Source {
    private record Outcome(@Nullable Piece piece, @Nullable Exception failure) {}

    private final Source source;
    private final BlockingQueue<Outcome> outcomes = new SynchronousQueue<>();
    private final Thread reader = new Thread(this::read, "pipe");

    private Pulsing(Source source) {
        this.source = source;
    }

    public static Source around(Source source) {
        Pulsing pulsing = new Pulsing(source);
        pulsing.reader.setDaemon(true);
        pulsing.reader.start();
        return pulsing;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        Outcome outcome;
        try {
            outcome = outcomes.poll(Pulse.INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        if (outcome == null) {
            return Pulse.of(Pulse.Status.CAUGHT_UP);
        }
        if (outcome.failure() instanceof IOException failure) {
            throw failure;
        }
        if (outcome.failure() instanceof RuntimeException failure) {
            throw failure;
        }
        return outcome.piece();
    }

    @Override
    public void close() throws IOException {
        reader.interrupt();
        source.close();
    }

    private void read() {
        try {
            Outcome outcome;
            do {
                try {
                    outcome = new Outcome(source.next(), null);
                } catch (IOException | RuntimeException e) {
                    outcome = new Outcome(null, e);
                }
                outcomes.put(outcome);
            } while (outcome.piece() != null);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
