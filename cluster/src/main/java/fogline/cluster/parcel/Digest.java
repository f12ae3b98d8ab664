package fogline.cluster.parcel;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.state.Checksum;
import java.util.HexFormat;

/** Tells contents apart. */
public final class Digest {
    private Digest() {}

    /** SHA-256, in hexadecimal. */
    public static String of(byte[] contents) {
        return HexFormat.of().formatHex(Checksum.sha256(contents));
    }

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }
}
