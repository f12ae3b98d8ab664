package fogline.connectors.http.feed;

import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;

/** Asks for a URL at intervals. Each response is one message, unless the server says that nothing has changed. */
public final class Poller implements Feed.Reader {
    private static final int NOT_MODIFIED = 304;

    private final Feed feed;
    private final Client client;
    private final long intervalNanos;
    private final String subject;

    /** The header that asks only for something newer, as {@code name:value}; empty if there is none. */
    private String condition;

    public Poller(Feed feed, Target target, long intervalNanos) throws IOException {
        this.feed = feed;
        this.intervalNanos = intervalNanos;
        client = new Client(target);
        subject = "poll " + target.uri();
        condition = feed.bookmarks().recall(subject).orElse("");
    }

    @Override
    public boolean read() throws IOException {
        long started = System.nanoTime();
        String[] header = condition.split(":", 2);
        try (Reply reply = client.get(feed.nextUri(), condition.isEmpty() ? Map.of() : Map.of(header[0], header[1]))) {
            if (reply.status() == NOT_MODIFIED) {
                feed.connected();
                reply.raw().transferTo(OutputStream.nullOutputStream());
            } else {
                feed.accept(reply);
                if (reply.isCameraStream()) {
                    throw new IOException("it answered with a camera's stream, which has no end. Leave out \"poll\"");
                }
                take(reply);
            }
        }
        feed.heard();
        feed.failures().answered();
        Feed.sleep(Duration.ofNanos(intervalNanos - (System.nanoTime() - started)));
        return true;
    }

    private void take(Reply reply) throws IOException {
        String next = condition(reply);
        boolean unchanged = next.equals(condition);
        // Some servers state a version but ignore the condition.
        if (unchanged && !reply.header("ETag").isEmpty()) {
            return;
        }
        Payload body = new Payload(feed.limit());
        body.addAll(reply.body());
        feed.add(body, "", "", unchanged ? () -> {} : feed.bookmarks().at(subject, next));
        condition = next;
    }

    /** A date has whole seconds, so it tells versions apart only once its second is over. */
    private static String condition(Reply reply) {
        String modified = reply.header("Last-Modified");
        if (!reply.header("ETag").isEmpty()) {
            return "If-None-Match:" + reply.header("ETag");
        }
        return modified.isEmpty() || modified.equals(reply.header("Date")) ? "" : "If-Modified-Since:" + modified;
    }
}
