package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a field can read besides the record's own values. */
public enum Metadata {
    TOPIC,
    KEY,
    FILE,
    SITE,
    RECEIVED,
    RAW;

    /** What this entry of {@code from} names; null if it is a column or a key. */
    public static @Nullable Metadata of(String from) {
        if (from.startsWith("$")) {
            for (Metadata metadata : values()) {
                if (Names.fold(from.substring(1)).equals(Names.fold(metadata.name()))) {
                    return metadata;
                }
            }
        }
        return null;
    }

    /** Its text for the record at this mark. It is empty where the stream has no such thing. */
    public byte[] text(Chunk chunk, int mark) {
        return switch (this) {
            case FILE -> chunk.name().getBytes(UTF_8);
            case RECEIVED ->
                Instant.ofEpochMilli(chunk.receivedMillis()).toString().getBytes(UTF_8);
            case RAW -> chunk.record(mark);
            case TOPIC, KEY, SITE -> new byte[0];
        };
    }
}
