package fogline.engine.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32C;

/** The CRC-32C that guards whatever is stored. */
public final class Checksum {
    private Checksum() {}

    public static int of(byte[] bytes, int from, int to) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, from, to - from);
        return (int) checksum.getValue();
    }

    /** That of the text's UTF-8, as a number that is not negative. */
    public static long of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return Integer.toUnsignedLong(of(bytes, 0, bytes.length));
    }
}
