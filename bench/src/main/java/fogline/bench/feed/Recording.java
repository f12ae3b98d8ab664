package fogline.bench.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/**
 * A file of what a server sends: posts in the shape of Jetstream's, and then one an hour later that closes the windows.
 *
 * @param posts without that last one
 */
public record Recording(Protocol protocol, Path file, long posts) {
    private static final long FIRST_MICROSECOND = 1_700_000_000_000_000L;
    private static final long MICROSECONDS_APART = 7;
    private static final JsonMapper JSON = JsonMapper.shared();

    public static Recording write(Protocol protocol, Path file, long posts, Supplier<String> texts) throws IOException {
        Random random = new Random(posts);
        try (FileOutputStream raw = new FileOutputStream(file.toFile());
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(raw, 1 << 16))) {
            for (long post = 0; post <= posts; post++) {
                long time =
                        FIRST_MICROSECOND + post * MICROSECONDS_APART + (post < posts ? 0 : TimeUnit.HOURS.toMicros(1));
                String message = String.format(
                        Locale.ROOT,
                        """
            {"did":"did:plc:%s","time_us":%d,"kind":"commit","commit":{"rev":"%s","operation":"create",\
            "collection":"app.bsky.feed.post","rkey":"%s","record":{"$type":"app.bsky.feed.post",\
            "createdAt":"%s","langs":["en"],"text":%s},"cid":"bafyrei%s"}}""",
                        letters(random, 24),
                        time,
                        letters(random, 13),
                        letters(random, 13),
                        Instant.ofEpochMilli(time / 1000),
                        JSON.writeValueAsString(texts.get()),
                        letters(random, 52));
                protocol.write(message.getBytes(UTF_8), out);
            }
            out.flush();
            raw.getFD().sync();
        }
        return new Recording(protocol, file, posts);
    }

    private static String letters(Random random, int count) {
        char[] letters = new char[count];
        for (int index = 0; index < count; index++) {
            letters[index] = (char) ('a' + random.nextInt(26));
        }
        return new String(letters);
    }
}
