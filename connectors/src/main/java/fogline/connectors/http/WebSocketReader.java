package fogline.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads the messages of a WebSocket. It asks for one frame at a time, so a full spool holds the server back. */
final class WebSocketReader implements Feed.Reader {
    private final Feed feed;
    private final Client client;
    private final Duration timeout;
    private final List<String> greetings;

    private sealed interface Event {}

    private record Part(byte[] bytes, boolean last) implements Event {}

    private record Alive() implements Event {}

    private record Ended(IOException cause) implements Event {}

    WebSocketReader(Feed feed, Target target, List<String> greetings) throws IOException {
        this.feed = feed;
        this.greetings = greetings;
        client = new Client(target);
        timeout = target.timeout();
    }

    @Override
    public boolean read() throws IOException {
        Events events = new Events();
        WebSocket socket = client.connect(events);
        try {
            CompletableFuture<WebSocket> sent = CompletableFuture.completedFuture(socket);
            for (String greeting : greetings) {
                sent = sent.thenCompose(open -> open.sendText(greeting, true));
            }
            events.watch(sent);
            feed.connected();
            throw receive(socket, events);
        } catch (InterruptedException e) {
            throw Client.interrupted();
        } finally {
            socket.abort();
        }
    }

    /** Gives the reason why the connection is over. */
    private IOException receive(WebSocket socket, Events events) throws IOException, InterruptedException {
        Payload message = new Payload(feed.limit());
        boolean pinged = false;
        while (true) {
            Event event = events.queue.poll(timeout.toNanos() / 2, TimeUnit.NANOSECONDS);
            if (event instanceof Ended ended) {
                return ended.cause();
            } else if (event == null && pinged) {
                return new IOException("it does not answer a ping");
            } else if (event == null) {
                // If the ping cannot be sent, no answer comes either.
                var unused = socket.sendPing(ByteBuffer.allocate(0));
                pinged = true;
                continue;
            }
            pinged = false;
            feed.heard();
            if (event instanceof Part part) {
                message.add(part.bytes());
                if (part.last()) {
                    feed.add(message);
                    message = new Payload(feed.limit());
                }
            }
            socket.request(1);
        }
    }

    /** Hands over from the client's threads, which must not wait. The client answers pings and closes itself. */
    private static final class Events implements WebSocket.Listener {
        final BlockingQueue<Event> queue = new LinkedBlockingQueue<>();

        void watch(CompletableFuture<WebSocket> sending) {
            var unused = sending.exceptionally(failure -> {
                queue.add(new Ended(Client.explain(failure)));
                return null;
            });
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            return hand(new Part(text.toString().getBytes(UTF_8), last));
        }

        @Override
        public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
            byte[] bytes = new byte[data.remaining()];
            data.get(bytes);
            return hand(new Part(bytes, last));
        }

        @Override
        public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer data) {
            return hand(new Alive());
        }

        @Override
        public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer data) {
            return hand(new Alive());
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            return hand(new Ended(new IOException("the connection was closed with code " + status)));
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            queue.add(new Ended(Client.explain(failure)));
        }

        private @Nullable CompletionStage<?> hand(Event event) {
            queue.add(event);
            return null;
        }
    }
}
