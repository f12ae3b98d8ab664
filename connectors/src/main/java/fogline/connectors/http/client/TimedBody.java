package fogline.connectors.http.client;

import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The body of a response. Unlike the JDK's own stream, it gives up on a silent server and can be interrupted. */
public final class TimedBody extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
    /** The server has sent nothing for too long. */
    public static final class Silence extends IOException {
        Silence() {
            super("it has sent nothing within the timeout");
        }
    }

    private record Arrival(
            List<ByteBuffer> buffers,
            boolean last,
            @Nullable Throwable failure) {}

    /** Lets the client read on while the last arrivals are being worked through. */
    private static final int READ_AHEAD = 8;

    private final Duration timeout;
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final Queue<ByteBuffer> unread = new ArrayDeque<>();
    private boolean ended;

    TimedBody(Duration timeout) {
        this.timeout = timeout;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        given.request(READ_AHEAD);
        subscription.complete(given);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        arrivals.add(new Arrival(buffers, false, null));
    }

    @Override
    public void onError(Throwable failure) {
        arrivals.add(new Arrival(List.of(), true, failure));
    }

    @Override
    public void onComplete() {
        arrivals.add(new Arrival(List.of(), true, null));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!hasMore()) {
            return -1;
        }
        ByteBuffer first = unread.element();
        int count = Math.min(length, first.remaining());
        first.get(into, offset, count);
        if (!first.hasRemaining()) {
            unread.remove();
        }
        return count;
    }

    @Override
    public void close() {
        if (!ended) {
            var unused = subscription.thenAccept(Flow.Subscription::cancel);
        }
    }

    /** Looks at the next byte without taking it. */
    public boolean startsWith(char wanted) throws IOException {
        return hasMore() && unread.element().get(unread.element().position()) == wanted;
    }

    private boolean hasMore() throws IOException {
        while (unread.isEmpty() && !ended) {
            awaitMore();
        }
        return !unread.isEmpty();
    }

    private void awaitMore() throws IOException {
        Arrival arrival;
        try {
            arrival = arrivals.poll(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
        if (arrival == null) {
            throw new Silence();
        } else if (arrival.failure() != null) {
            throw Client.explain(arrival.failure());
        }
        for (ByteBuffer buffer : arrival.buffers()) {
            if (buffer.hasRemaining()) {
                unread.add(buffer);
            }
        }
        ended = arrival.last();
        subscription.join().request(1);
    }
}
