package fogline.connectors.http;

import fogline.engine.buffer.RetryAfter;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a URL that is not polled: server-sent events, a stream of lines, or one document. */
final class StreamReader implements Feed.Reader {
    private static final String EVENTS = "text/event-stream";
    private static final int NO_CONTENT = 204;
    private static final Duration USUAL_PAUSE = Duration.ofMillis(500);
    private static final Duration LEAST_PAUSE = Duration.ofMillis(10);

    private final Feed feed;
    private final Client client;
    private final EventStream events;
    private final PlainResponses plain;
    private final String finished;
    private boolean streamed;

    StreamReader(Feed feed, Target target, boolean byLine) throws IOException {
        this.feed = feed;
        client = new Client(target);
        events = new EventStream(feed, target);
        plain = new PlainResponses(feed, target, byLine);
        finished = "finished " + target.uri();
        streamed = !events.lastId().isEmpty();
    }

    @Override
    public boolean read() throws IOException {
        if (feed.bookmarks().recall(finished).isPresent()) {
            return false;
        }
        try (Reply reply = client.get(headers())) {
            if (read(reply)) {
                feed.add(new Payload(0), "", "", feed.bookmarks().at(finished, ""));
                return false;
            }
        } catch (TimedBody.Silence e) {
            feed.fellSilent();
            return true;
        } catch (IOException e) {
            Optional<Duration> asked = events.retry().filter(pause -> pause.compareTo(USUAL_PAUSE) > 0);
            throw e instanceof RetryAfter || asked.isEmpty() ? e : new RetryAfter(Feed.why(e), asked.get());
        }
        feed.disconnected();
        Feed.sleep(Collections.max(List.of(events.retry().orElse(USUAL_PAUSE), LEAST_PAUSE)));
        return true;
    }

    /** Says whether there is no more to come. */
    private boolean read(Reply reply) throws IOException {
        feed.accept(reply);
        if (reply.status() == NO_CONTENT) {
            return true;
        } else if (reply.type().equals(EVENTS)) {
            streamed = true;
            events.read(reply.body());
            return false;
        }
        // What was a stream once does not end because a proxy has answered in its place.
        streamed |= !plain.read(reply);
        return !streamed;
    }

    private Map<String, String> headers() {
        Map<String, String> headers = new HashMap<>();
        headers.put("Accept", EVENTS + ", application/x-ndjson, application/json, */*;q=0.5");
        headers.put("Cache-Control", "no-cache");
        // The JDK's client sends only ASCII, and a server would not know a garbled id.
        if (events.lastId().matches("[\\x20-\\x7E]+")) {
            headers.put("Last-Event-ID", events.lastId());
        }
        return headers;
    }
}
