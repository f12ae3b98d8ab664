package fogline.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes records that mostly repeat one layout, as real ones do, and damages them. */
final class RandomJson {
    private static final List<String> KEYS = List.of(
            "n", "d", "s", "b", "o", "a", "", "a key of more than sixteen bytes", "a key of more than sixteen bites");
    private static final List<String> PIECES = List.of(
            "a",
            "dev-01",
            " ",
            "!#[]{},:",
            "é",
            "€",
            "😀",
            "\\\"",
            "\\\\",
            "\\/",
            "\\n",
            "\\t",
            "\\b",
            "\\u00e9",
            "\\u0000",
            "\\uD83D\\uDE00",
            "\\ud800",
            "\u007f");
    private static final byte[] DAMAGE = "{}[]\",:\\ \t0019.eE+-tfnul/x\0\u001f\u007fé".getBytes(UTF_8);

    private final SplittableRandom random;
    private final String space;

    RandomJson(long seed, String space) {
        this.random = new SplittableRandom(seed);
        this.space = space;
    }

    String record() {
        return object(0);
    }

    /** Changes, adds or removes a byte or two, or cuts the text short. */
    byte[] damaged(byte[] text) {
        int at = random.nextInt(text.length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(text, 0, at);
        for (int added = random.nextInt(3); added > 0; added--) {
            out.write(DAMAGE[random.nextInt(DAMAGE.length)]);
        }
        int rest = rarely() ? text.length : Math.min(text.length, at + random.nextInt(3));
        out.write(text, rest, text.length - rest);
        return out.toByteArray();
    }

    private String object(int depth) {
        StringJoiner members = new StringJoiner(",", "{", gap() + "}");
        for (String usual : KEYS) {
            String key = rarely() ? pick(KEYS) : usual;
            if (depth == 0 ? !rarely() : random.nextInt(2 * depth + 1) == 0) {
                members.add(gap()
                        + '"'
                        + key
                        + '"'
                        + gap()
                        + ':'
                        + gap()
                        + value(rarely() ? pick(KEYS) : key, depth)
                        + gap());
            }
        }
        return members.toString();
    }

    private String value(String key, int depth) {
        return switch (depth > 3 || rarely() ? "null" : key) {
            case "null" -> "null";
            case "n" -> Long.toString(random.nextLong() >> random.nextInt(64));
            case "d" ->
                (random.nextLong() >> random.nextInt(64))
                        + pick(List.of("", ".0", ".25", ".1234567890123"))
                        + pick(List.of("", "", "", "e2", "E-7", "e+30"));
            case "b" -> Boolean.toString(random.nextBoolean());
            case "o" -> object(depth + 1);
            case "a" ->
                Stream.generate(() -> gap() + value(pick(KEYS), depth + 1) + gap())
                        .limit(random.nextInt(4))
                        .collect(Collectors.joining(",", "[", gap() + "]"));
            default ->
                Stream.generate(() -> pick(PIECES))
                        .limit(random.nextInt(5))
                        .collect(Collectors.joining("", "\"", "\""));
        };
    }

    private String gap() {
        return rarely() ? space : "";
    }

    private boolean rarely() {
        return random.nextInt(25) == 0;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
