package fogline.connectors.http.resume;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fogline.engine.format.Chunk;
import fogline.engine.format.JsonSyntax;
import fogline.engine.value.BadValue;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Looks into one JSON message at a time. What is not JSON has no values here, and is left for the format to reject. */
final class MessageProbe {
    static final long NO_NUMBER = -1;

    // Two checksums of different polynomials make a hash of 64 bits that is quick, and the same in every version.
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();
    private byte[] json = new byte[0];
    private int length;

    void load(byte[] message) {
        length = message.length;
        if (json.length < length + Chunk.PADDING) {
            json = new byte[2 * length + Chunk.PADDING];
        }
        System.arraycopy(message, 0, json, 0, length);
        Arrays.fill(json, length, length + Chunk.PADDING, (byte) 0);
    }

    /** A whole number that is not negative, in quotes or not. */
    long number(KeyPath path) {
        try {
            int start = path.find(json);
            if (start == KeyPath.ABSENT) {
                return NO_NUMBER;
            }
            int quote = json[start] == '"' ? 1 : 0;
            int digits = JsonSyntax.ANY_LAYOUT.value(json, start, 0) - start - 2 * quote;
            return Math.max(NO_NUMBER, Long.parseLong(new String(json, start + quote, digits, ISO_8859_1)));
        } catch (BadValue | NumberFormatException e) {
            return NO_NUMBER;
        }
    }

    /** A hash of these values; empty if there are none, or the message lacks one. */
    OptionalLong hash(List<KeyPath> paths) {
        reset();
        try {
            for (KeyPath path : paths) {
                int start = path.find(json);
                if (start == KeyPath.ABSENT) {
                    return OptionalLong.empty();
                }
                update(start, JsonSyntax.ANY_LAYOUT.value(json, start, 0));
            }
        } catch (BadValue e) {
            return OptionalLong.empty();
        }
        return paths.isEmpty() ? OptionalLong.empty() : OptionalLong.of(value());
    }

    long hashOfAll() {
        reset();
        update(0, length);
        return value();
    }

    private void reset() {
        high.reset();
        low.reset();
    }

    private void update(int from, int to) {
        high.update(json, from, to - from);
        low.update(json, from, to - from);
        // A zero, which JSON never holds, keeps 1 and 23 apart from 12 and 3.
        high.update(0);
        low.update(0);
    }

    private long value() {
        return high.getValue() << Integer.SIZE | low.getValue();
    }
}
