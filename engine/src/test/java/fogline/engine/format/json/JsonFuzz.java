package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.JSON;
import static fogline.engine.format.Reading.JSONL;
import static fogline.engine.format.json.JacksonAgreementTest.PATHS;
import static fogline.engine.format.json.JacksonAgreementTest.parse;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Type;
import fogline.api.io.Format;
import fogline.engine.format.Declared;
import fogline.engine.format.Reading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** The scanner accepts what Jackson does and finds the same values, however the bytes arrive. */
public final class JsonFuzz {
    private static final List<Declared> TYPED = List.of(
            field("n", Type.LONG),
            field("d", Type.DOUBLE),
            field("s", Type.STRING),
            field("b", Type.BOOLEAN),
            field("t", Type.TIMESTAMP),
            field("n", Type.TIMESTAMP).unit(TimeUnit.SECONDS),
            field("s", Type.BYTES),
            field("s", Type.DOUBLE).nulls("NA", "-999"),
            field("joined", Type.STRING).from("s", "o.d"),
            field("a", Type.arrayOf(Type.LONG)),
            field("a", Type.arrayOf(Type.STRING)));

    private JsonFuzz() {}

    /** The length of the input picks the size of reads and the typed field. */
    public static void fuzzerTestOneInput(byte[] input) {
        for (Format format : List.of(JSONL, JSON)) {
            try {
                check(format, input);
            } catch (UncheckedIOException refused) {
                assertThat(refused).hasMessageFindingMatch("^in (looks like|is )");
                assertThat(format == JSON ? parse(input) : null).isNull();
            }
        }
    }

    private static void check(Format format, byte[] input) {
        Declared field = TYPED.get(input.length % TYPED.size());
        Reading whole = Reading.of(format, input, Integer.MAX_VALUE, "1MiB", PATHS);
        Reading typed = Reading.of(format, input, Integer.MAX_VALUE, "1MiB", field);
        Reading trickled = Reading.of(format, input, 1 + input.length % 13, "1MiB", PATHS);
        assertThat(trickled).isEqualTo(whole);

        List<JsonNode> values = new ArrayList<>();
        String text = new String(input, ISO_8859_1);
        (format == JSON ? Stream.of(text) : text.lines())
                .map(part -> part.startsWith("\u00ef\u00bb\u00bf") ? part.substring(3) : part)
                .forEach(part -> flatten(parse(part.getBytes(ISO_8859_1)), values));
        if (format == JSON && values.contains(null)) {
            // The records before and after a fault are still read, which Jackson cannot do.
            return;
        }
        List<JsonNode> records =
                values.stream().filter(each -> each != null && each.isObject()).toList();
        assertThat(JacksonAgreementTest.trees(whole))
                .isEqualTo(records.stream()
                        .map(JacksonAgreementTest::valuesAtPaths)
                        .toList());
        assertThat(whole.rejects()).hasSize(values.size() - records.size());
        assertThat(typed.rows().size() + typed.rejects().size()).isEqualTo(values.size());
        if (records.size() == 1) {
            Object expected = plain(field, records.get(0));
            if (expected != null) {
                assertThat(typed.values()).containsExactly(expected);
            }
        }
    }

    /** Null stands for text that is not valid. */
    private static void flatten(JsonNode tree, List<JsonNode> into) {
        if (tree != null && tree.isArray()) {
            tree.forEach(element -> flatten(element, into));
        } else if (tree == null || !tree.isMissingNode()) {
            into.add(tree);
        }
    }

    /** The value of a field that is written in the usual way for its type, or else null. */
    private static Object plain(Declared field, JsonNode record) {
        JsonNode value = JacksonAgreementTest.at(record, JsonPointer.compile("/" + field.name()));
        return switch (field.name() + " " + field.type().kind()) {
            case "n LONG" -> value.isIntegralNumber() && value.canConvertToLong() ? value.longValue() : null;
            case "d DOUBLE" -> value.isDouble() && Double.isFinite(value.doubleValue()) ? value.doubleValue() : null;
            case "s STRING" -> value.isString() ? value.stringValue() : null;
            case "b BOOLEAN" -> value.isBoolean() ? value.booleanValue() : null;
            default -> null;
        };
    }

    /** Writes random records as seeds, and prints the words of JSON. */
    public static void main(String[] arguments) throws IOException {
        RandomJson random = new RandomJson(1, " \t");
        for (int i = 0; i < 100; i++) {
            String text = i % 5 == 0 ? "[" + random.record() + ",\n" + random.record() + "]" : random.record() + "\n";
            Files.write(Path.of(arguments[1], "seed-" + i), text.getBytes(UTF_8));
        }
        Stream.of("n d s b t a o N D O A o.d".split(" ", -1)).forEach(key -> System.out.println("\"" + key + "\":"));
        System.out.println("""
                true false null {} [] \\u0041 \\ud83d\\ude00 \\" 1e308 4.9e-324 -0.0 9223372036854775807 \
                0.1234567890123456789 {"t":"2026-01-01T00:00:00.5+01:00"} {"a":[1,null,"2"]} "YQ==" "NA"\
                """.replace(' ', '\n'));
    }
}
