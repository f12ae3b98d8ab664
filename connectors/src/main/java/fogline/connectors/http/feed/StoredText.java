package fogline.connectors.http.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.CannotResume;
import fogline.engine.state.Checksum;
import fogline.engine.state.Durable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * One short text that outlasts a restart. It is about a subject, of which only a digest is stored, and it is forgotten
 * if the subject changes. The file is a version, the digest, the text, and a CRC-32C of these.
 */
public record StoredText(Path file) {
    private static final byte VERSION = 1;
    private static final int HEADER = 1 + 32;

    public Optional<String> read(String subject) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        byte[] bytes = Files.readAllBytes(file);
        int end = bytes.length - Integer.BYTES;
        if (end < HEADER || ByteBuffer.wrap(bytes).getInt(end) != Checksum.of(bytes, 0, end)) {
            throw new CannotResume(file + " is damaged");
        } else if (bytes[0] != VERSION) {
            throw new CannotResume(file + " was written by another version of Fogline");
        }
        return Arrays.equals(bytes, 1, HEADER, Checksum.sha256(subject.getBytes(UTF_8)), 0, HEADER - 1)
                ? Optional.of(new String(bytes, HEADER, end - HEADER, UTF_8))
                : Optional.empty();
    }

    public void write(String subject, String text) throws IOException {
        byte[] value = text.getBytes(UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(HEADER + value.length + Integer.BYTES);
        bytes.put(VERSION).put(Checksum.sha256(subject.getBytes(UTF_8))).put(value);
        bytes.putInt(Checksum.of(bytes.array(), 0, bytes.position()));
        Durable.replace(file, bytes.array());
    }
}
