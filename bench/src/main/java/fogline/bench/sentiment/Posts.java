package fogline.bench.sentiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Makes posts, no two alike. Each is the start of one real text and the end of another, so its words and its length are
 * those of real posts. Mentions, hashtags, emoji and links are mixed in, since the texts have few. For one thread.
 */
public final class Posts implements Supplier<String> {
    private static final List<String> SETS = List.of("tse3", "goemotions3", "vader-rated");
    private static final List<String> EMOJI =
            List.of("😂", "❤️", "😭", "🔥", "👍", "🙏", "😍", "😡", "🎉", "💔", "🤔", "👍🏽", "✨");
    private static final long FIRST_MILLISECOND = 1_700_000_000_000L;
    private static final int POSTS_PER_MILLISECOND = 140;

    private final List<List<String>> texts;
    private final Random random;
    private final LongSet made = new LongOpenHashSet();

    Posts(List<String> texts, long seed) {
        this.texts = texts.stream().map(text -> List.of(text.split(" ", -1))).toList();
        random = new Random(seed);
    }

    /** With the words of the training texts in this folder of labelled sets. */
    public static Posts from(Path data, long seed) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String set : SETS) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(data.resolve(set + ".train.tsv.gz")))) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .forEach(row -> texts.add(row.substring(row.indexOf('\t') + 1)));
            }
        }
        return new Posts(texts, seed);
    }

    /** The text of the next post. */
    @Override
    public String get() {
        while (true) {
            String post = compose();
            if (made.add(post.chars().asLongStream().reduce(0, (hash, c) -> (hash ^ c) * 0x100000001b3L))) {
                return post;
            }
        }
    }

    /** Writes the next posts as JSON Lines with {@code id}, {@code ts}, {@code user} and {@code text}, and syncs the file. */
    public void write(long count, Path file) throws IOException {
        JsonFactory lines = JsonFactory.builder().rootValueSeparator("").build();
        try (FileOutputStream out = new FileOutputStream(file.toFile());
                JsonGenerator json = lines.createGenerator(ObjectWriteContext.empty(), out)) {
            for (long id = 0; id < count; id++) {
                json.writeStartObject()
                        .writeNumberProperty("id", id)
                        .writeNumberProperty("ts", FIRST_MILLISECOND + id / POSTS_PER_MILLISECOND)
                        .writeStringProperty("user", handle())
                        .writeStringProperty("text", get())
                        .writeEndObject()
                        .writeRaw('\n');
            }
            json.flush();
            out.getFD().sync();
        }
    }

    private String compose() {
        List<String> words = new ArrayList<>();
        if (inPercent(25)) {
            words.add("@" + handle());
        }
        List<String> first = pick(texts);
        List<String> second = pick(texts);
        words.addAll(first.subList(0, 1 + random.nextInt(first.size())));
        words.addAll(second.subList(random.nextInt(second.size()), second.size()));
        if (inPercent(25)) {
            words.add(pick(EMOJI).repeat(1 + random.nextInt(3)));
        }
        if (inPercent(15)) {
            words.add("#" + word() + word());
        }
        if (inPercent(20)) {
            words.add("https://example.com/" + Long.toUnsignedString(random.nextLong(), Character.MAX_RADIX));
        }
        return String.join(" ", words);
    }

    private String handle() {
        return word() + random.nextInt(10_000);
    }

    private String word() {
        StringBuilder letters = new StringBuilder();
        pick(pick(texts)).codePoints().filter(Character::isLetter).forEach(letters::appendCodePoint);
        return letters.toString();
    }

    private boolean inPercent(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
