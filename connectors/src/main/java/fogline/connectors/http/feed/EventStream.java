package fogline.connectors.http.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.connectors.http.client.Target;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.Predicate;

/** Reads server-sent events, over any number of connections. */
final class EventStream {
    private static final byte[] LINE_BREAK = {'\n'};
    private static final int LONGEST_PREFIX = "data: ".length();
    private static final int LONGEST_FIELD = 4 << 10;

    private final Feed feed;
    private final String subject;
    private final Predicate<String> wanted;
    private String lastId;

    EventStream(Feed feed, Target target, Predicate<String> wanted) throws IOException {
        this.wanted = wanted;
        this.feed = feed;
        // The host may change, and the query may hold a token that does, while the events stay the same.
        subject = "events " + target.uri().getRawPath();
        // A bookmark is written after its event, so after a crash the spool may be ahead of it.
        String noted = feed.bookmarks().recall(subject).orElse("");
        lastId = feed.lastUnreadKey().filter(id -> !id.isEmpty()).orElse(noted);
        if (!lastId.equals(noted)) {
            feed.bookmarks().at(subject, lastId).run();
        }
    }

    /** Empty if there is none. */
    String lastId() {
        return lastId;
    }

    /** Reads a response to its end. An event that is cut short is left for the server to send again. */
    void read(InputStream body) throws IOException {
        LineInput lines = new LineInput(body, Math.max(feed.limit() + LONGEST_PREFIX, LONGEST_FIELD));
        Event event = new Event();
        for (Payload line = lines.next(); line != null; line = lines.next()) {
            feed.heard();
            if (line.isEmpty()) {
                event.dispatch();
                event = new Event();
            } else {
                event.add(line);
            }
        }
    }

    private final class Event {
        private final Payload data = new Payload(feed.limit());
        private boolean hasData;
        private String type = "";
        private String id = lastId;

        void add(Payload line) {
            byte[] bytes = line.bytes();
            int colon = 0;
            while (colon < bytes.length && bytes[colon] != ':') {
                colon++;
            }
            int start = Math.min(colon + 1, bytes.length);
            start += start < bytes.length && bytes[start] == ' ' ? 1 : 0;
            String name = new String(bytes, 0, colon, UTF_8);
            if (name.equals("data")) {
                data.add(LINE_BREAK, 0, hasData ? 1 : 0);
                data.add(bytes, start, bytes.length);
                hasData = true;
                if (line.isRefused()) {
                    data.refuse();
                }
            } else if (!line.isRefused() && bytes.length <= LONGEST_FIELD) {
                set(name, new String(bytes, start, bytes.length - start, UTF_8));
            }
        }

        void dispatch() throws IOException {
            String topic = type.isEmpty() ? "message" : type;
            boolean moved = !id.equals(lastId);
            if ((hasData || moved) && wanted.test(topic)) {
                feed.add(data, topic, id, moved ? feed.bookmarks().at(subject, id) : () -> {});
            }
            lastId = id;
        }

        private void set(String name, String value) {
            if (name.equals("event")) {
                type = value;
            } else if (name.equals("id") && value.indexOf('\0') < 0) {
                id = value;
            } else if (name.equals("retry") && value.matches("\\d{1,9}")) {
                feed.failures().retryAfter(Duration.ofMillis(Long.parseLong(value)));
            }
        }
    }
}
