package fogline.connectors.http.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.Objects;

/** What every server does with a request. */
public final class Requests {
    private static final long MOST_DISCARDED = 64 << 20;

    private Requests() {}

    /** A client that is still sending would see its connection reset, and not the answer. */
    public static void discard(InputStream body) throws IOException {
        byte[] buffer = new byte[8192];
        long left = MOST_DISCARDED;
        for (int count; left > 0 && (count = body.read(buffer)) >= 0; ) {
            left -= count;
        }
    }

    /** Whether it carries this bearer token. The time that this takes tells nothing of the token. */
    public static boolean bears(Headers headers, String token) {
        String[] given = header(headers, "Authorization").split(" +", 2);
        return given.length == 2
                && given[0].equalsIgnoreCase("Bearer")
                && MessageDigest.isEqual(given[1].getBytes(UTF_8), token.getBytes(UTF_8));
    }

    public static String header(Headers headers, String name) {
        return Objects.requireNonNullElse(headers.getFirst(name), "").strip();
    }
}
