package fogline.connectors.http.feed;

import static fogline.engine.format.Chunker.KEPT_OF_REFUSED;

import fogline.engine.format.mjpeg.Frames;
import fogline.engine.value.ByteSink;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of one message as they come in. Past its limit it keeps only the start, for the reject. */
final class Payload {

    private final long limit;
    /** It starts with no room, so a message that comes in one piece fills it exactly and needs no other copy. */
    private final ByteSink bytes = new ByteSink(0);

    private byte @Nullable [] refused;
    private @Nullable String fault;

    Payload(long limit) {
        this.limit = limit;
    }

    static Payload of(Frames.Frame frame) {
        Payload payload = new Payload(frame.bytes().length);
        payload.add(frame.bytes());
        payload.fault = frame.fault();
        return payload;
    }

    void add(byte[] more, int from, int to) {
        if (refused != null) {
            return;
        } else if (bytes.size() + (long) (to - from) <= limit) {
            bytes.put(more, from, to);
        } else {
            bytes.put(more, from, from + Math.min(to - from, Math.max(0, KEPT_OF_REFUSED - bytes.size())));
            refused = Arrays.copyOf(bytes.bytes(), Math.min(bytes.size(), KEPT_OF_REFUSED));
        }
    }

    void add(byte[] more) {
        add(more, 0, more.length);
    }

    /** Adds the rest of a stream, and stops reading once it is too long. */
    void addAll(InputStream stream) throws IOException {
        byte[] buffer = new byte[8192];
        for (int count; !isRefused() && (count = stream.read(buffer)) >= 0; ) {
            add(buffer, 0, count);
        }
    }

    /** Takes it as too long, since a part of it was. */
    void refuse() {
        refused = Arrays.copyOf(bytes(), Math.min(bytes.size(), KEPT_OF_REFUSED));
    }

    boolean isRefused() {
        return refused != null || fault != null;
    }

    /** Why it is refused. */
    String reason() {
        return fault != null
                ? fault
                : "the message is longer than " + limit + " bytes. Raise max_record if it is meant to be";
    }

    boolean isEmpty() {
        return bytes.size() == 0;
    }

    byte[] bytes() {
        if (refused != null) {
            return refused;
        }
        return bytes.size() == bytes.bytes().length ? bytes.bytes() : bytes.toArray();
    }
}
