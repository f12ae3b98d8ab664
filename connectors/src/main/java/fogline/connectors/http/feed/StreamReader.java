package fogline.connectors.http.feed;

import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.client.TimedBody;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Reads a URL that is not polled: server-sent events, a stream of lines, or one document. */
public final class StreamReader implements Feed.Reader {
    private static final String EVENTS = "text/event-stream";
    private static final int NO_CONTENT = 204;

    private final Feed feed;
    private final Client client;
    private final EventStream events;
    private final PlainResponses plain;
    private final String finished;
    private boolean streamed;

    public StreamReader(Feed feed, Target target, boolean byLine, boolean endless, Predicate<String> wantedEvents)
            throws IOException {
        this.feed = feed;
        client = new Client(target);
        events = new EventStream(feed, target, wantedEvents);
        plain = new PlainResponses(feed, target, byLine, endless);
        finished = "finished " + target.uri();
        streamed = endless || !events.lastId().isEmpty();
    }

    @Override
    public boolean read() throws IOException {
        if (feed.bookmarks().recall(finished).isPresent()) {
            return false;
        }
        try (Reply reply = client.get(feed.nextUri(), headers())) {
            if (read(reply)) {
                feed.add(new Payload(0), "", "", feed.bookmarks().at(finished, ""));
                return false;
            }
        } catch (TimedBody.Silence e) {
            feed.fellSilent();
            return true;
        }
        feed.pauseAfterEnd();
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
