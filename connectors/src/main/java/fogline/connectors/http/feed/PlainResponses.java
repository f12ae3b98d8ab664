package fogline.connectors.http.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import fogline.engine.format.mjpeg.Frames;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads responses that are not server-sent events, and tells a document, which is read once, from a stream. */
final class PlainResponses {
    /** The lines or frames of a response; null at its end. */
    private interface Parts {
        @Nullable
        Payload next() throws IOException;
    }

    private final Feed feed;
    private final Target target;
    private final boolean byLine;
    private final boolean endless;
    private List<Payload> earlier = List.of();

    /**
     * @param byLine whether the format lets a body be cut at line breaks
     * @param endless whether the user has said that the lines are a stream
     */
    PlainResponses(Feed feed, Target target, boolean byLine, boolean endless) {
        this.endless = endless;
        this.feed = feed;
        this.target = target;
        this.byLine = byLine;
    }

    /** Reads a response to its end, and says whether it was a document. */
    boolean read(Reply reply) throws IOException {
        if (feed.readsFrames()) {
            return readFrames(reply);
        } else if (!byLine) {
            Payload whole = new Payload(feed.limit());
            whole.addAll(reply.body());
            feed.add(whole);
            return true;
        }
        LineInput lines = new LineInput(reply.body(), feed.limit());
        if (endless) {
            readEndless(lines);
            return false;
        }
        Payload first = nextFilled(lines);
        boolean lengthStated = !reply.header("Content-Length").isEmpty();
        boolean isJson = reply.type().equals("application/json") || reply.type().endsWith("+json");
        if (first == null) {
            return lengthStated;
        } else if ((isJson || lengthStated) && feed.readsJson() && startsLongerValue(first)) {
            readWhole(first, lines);
            return true;
        } else if (lengthStated) {
            readDocument(first, () -> nextFilled(lines), reply);
            return true;
        }
        return readStream(first, () -> nextFilled(lines)) == 1 && isJson;
    }

    /** An empty line is a heartbeat. */
    private void readEndless(LineInput lines) throws IOException {
        for (Payload line = lines.next(); line != null; line = lines.next()) {
            feed.heard();
            if (!line.isEmpty()) {
                feed.add(line);
            }
        }
    }

    private boolean readFrames(Reply reply) throws IOException {
        Frames frames = new Frames(reply.body(), 0, feed.limit());
        Parts parts = () -> {
            Frames.Frame frame = frames.next();
            return frame == null ? null : Payload.of(frame);
        };
        Payload first = parts.next();
        // Some cameras state a huge length for a stream that never ends.
        boolean isDocument = !reply.header("Content-Length").isEmpty() && !reply.isCameraStream();
        if (first == null) {
            return isDocument;
        } else if (isDocument) {
            readDocument(first, parts, reply);
            return true;
        }
        return readStream(first, parts) == 1 && reply.type().startsWith("image/");
    }

    private void readWhole(Payload first, LineInput lines) throws IOException {
        Payload whole = new Payload(feed.limit());
        for (Payload line = first; line != null && !whole.isRefused(); line = lines.next()) {
            whole.add(line.bytes());
            whole.add(new byte[] {'\n'});
            if (line.isRefused()) {
                whole.refuse();
            }
        }
        feed.add(whole);
    }

    /** Leaves out the parts that a broken download of the same version has given already. */
    private void readDocument(Payload first, Parts parts, Reply reply) throws IOException {
        String version = reply.header("ETag") + reply.header("Last-Modified");
        String subject = "lines " + target.uri() + " " + version;
        long taken = version.isEmpty()
                ? 0
                : feed.bookmarks().recall(subject).map(Long::parseLong).orElse(0L);
        long number = 0;
        for (Payload line = first; line != null; line = parts.next()) {
            if (++number > taken) {
                feed.add(line, "", "", feed.bookmarks().at(subject, Long.toString(number)));
            }
        }
    }

    /** Gives the number of parts. */
    private long readStream(Payload first, Parts parts) throws IOException {
        FirstLines opening = new FirstLines(earlier);
        long count = 0;
        for (Payload line = first; line != null; line = opening.isLongRepeat() ? null : parts.next()) {
            count++;
            addAll(opening.pass(line));
        }
        if (opening.isRepeat()) {
            throw new IOException("it gives the same response again, which is not read twice");
        }
        addAll(opening.held());
        earlier = opening.lines();
        return count;
    }

    private void addAll(List<Payload> lines) throws IOException {
        for (Payload line : lines) {
            feed.add(line);
        }
    }

    private static @Nullable Payload nextFilled(LineInput lines) throws IOException {
        Payload line = lines.next();
        while (line != null && line.isEmpty()) {
            line = lines.next();
        }
        return line;
    }

    /** Whether a first line opens JSON that is laid out over several, rather than being one record, sound or not. */
    private static boolean startsLongerValue(Payload line) {
        String text = new String(line.bytes(), UTF_8).strip();
        return text.startsWith("[") ? !text.endsWith("]") : text.matches("(?s)\\{(.*[\\[{,])?");
    }
}
