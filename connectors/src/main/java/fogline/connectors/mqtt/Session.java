package fogline.connectors.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.CannotResume;
import fogline.api.io.ReadContext;
import fogline.engine.state.Checksum;
import fogline.engine.state.Durable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/**
 * What a subscription keeps between runs. Its file is a line each for the format's version, the client id, the topic
 * filter, whether retained messages have been read, and a checksum of the lines above.
 */
final class Session {
    private static final String FORMAT = "fogline mqtt session 1";

    /** Every broker takes an id of this many letters and digits. */
    private static final int ID_LENGTH = 23;

    private final Path file;
    private final String clientId;
    private final String filter;
    private boolean retainedRead;

    private Session(Path file, String clientId, String filter, boolean retainedRead) {
        this.file = file;
        this.clientId = clientId;
        this.filter = filter;
        this.retainedRead = retainedRead;
    }

    /** Takes up the stored session, or stores a new one. */
    static Session open(ReadContext context, String filter) throws IOException {
        Path file = context.folder().resolve("mqtt-session");
        if (Files.exists(file)) {
            Session stored = read(file);
            if (stored.filter.equals(filter)) {
                return stored;
            }
            if (context.position() != null) {
                throw new CannotResume("it was reading the topic \"" + stored.filter + "\", not \"" + filter + "\"");
            }
        }
        Session fresh = new Session(file, newClientId(), filter, false);
        fresh.store();
        return fresh;
    }

    static String newClientId() {
        return ("fogline" + UUID.randomUUID().toString().replace("-", "")).substring(0, ID_LENGTH);
    }

    String clientId() {
        return clientId;
    }

    String filter() {
        return filter;
    }

    boolean isRetainedRead() {
        return retainedRead;
    }

    void markRetainedRead() throws IOException {
        retainedRead = true;
        store();
    }

    private static Session read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<String> lines = new String(bytes, UTF_8).lines().toList();
        if (lines.size() > 3) {
            Session stored = new Session(file, lines.get(1), lines.get(2), Boolean.parseBoolean(lines.get(3)));
            if (Arrays.equals(stored.bytes(), bytes)) {
                return stored;
            }
        }
        throw new CannotResume(file + " is damaged, or from another version of Fogline");
    }

    private void store() throws IOException {
        Durable.replace(file, bytes());
    }

    private byte[] bytes() {
        String text = String.join("\n", FORMAT, clientId, filter, retainedRead + "\n");
        return (text + Long.toHexString(Checksum.of(text)) + "\n").getBytes(UTF_8);
    }
}
