package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.JSON;
import static fogline.engine.format.Reading.JSONL;
import static fogline.engine.format.Reading.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.engine.format.Declared;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Reading;
import fogline.engine.format.Reading.Reject;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JacksonAgreementTest {
    private static final JsonMapper JACKSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(JsonSyntax.DEEPEST)
                            .maxNumberLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:u[dD][89abAB]\\p{XDigit}{2}\\\\u[dD][c-fC-F]\\p{XDigit}{2}|(u[dD][89a-fA-F]\\p{XDigit}{2})|.)");
    private static final Map<String, String> POINTERS = Map.of(
            "n", "/n",
            "s", "/s",
            "o", "/o",
            "o.d", "/o/d",
            "o.o.s", "/o/o/s",
            "a[1]", "/a/1",
            "a[0].n", "/a/0/n",
            "a key of more than sixteen bytes", "/a key of more than sixteen bytes");
    static final Declared[] PATHS = POINTERS.keySet().stream()
            .sorted()
            .map(path -> field(path, Type.JSON))
            .toArray(Declared[]::new);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void linesAreAcceptedAndReadExactlyAsJacksonDoes(int seed) {
        RandomJson random = new RandomJson(seed, " \t");
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        List<List<JsonNode>> expected = new ArrayList<>();
        List<String> invalid = new ArrayList<>();
        for (int line = 1; line <= 10_000; line++) {
            byte[] text = random.record().getBytes(UTF_8);
            text = line % 2 == 0 ? random.damaged(text) : text;
            JsonNode tree = parse(text);
            if (tree == null || !(tree.isObject() || tree.isMissingNode())) {
                invalid.add("in:" + line);
            } else if (tree.isObject()) {
                expected.add(valuesAtPaths(tree));
            }
            lines.writeBytes(text);
            lines.write('\n');
        }

        Reading reading = Reading.of(JSONL, lines.toByteArray(), 100_000 * seed, "1MiB", PATHS);

        assertThat(invalid).hasSizeGreaterThan(2000);
        assertThat(reading.rejects().stream().map(Reject::where).toList()).isEqualTo(invalid);
        assertThat(trees(reading)).isEqualTo(expected);
    }

    @Test
    void documentsAreReadAsJacksonDoes() {
        RandomJson random = new RandomJson(4, "\r\n");
        String text = Stream.generate(random::record).limit(4000).collect(Collectors.joining(",\n", "[", "]"));

        Reading reading = Reading.of(JSON, text.getBytes(UTF_8), 777, "1MiB", PATHS);

        assertThat(reading.rejects()).isEmpty();
        assertThat(trees(reading))
                .isEqualTo(tree(text)
                        .valueStream()
                        .map(JacksonAgreementTest::valuesAtPaths)
                        .toList());
    }

    @Test
    void damagedDocumentsReadTheSameHoweverTheyArrive() {
        RandomJson random = new RandomJson(5, "\n ");
        for (int i = 0; i < 1000; i++) {
            String text = "[" + random.record() + ",\n" + random.record() + "]";
            byte[] bytes = random.damaged(("[{}," + text.substring(1)).getBytes(UTF_8));
            if (bytes.length > 1 && bytes[0] == '[' && bytes[1] == '{') {
                assertThat(Reading.of(JSON, bytes, 1 + i % 9, "1MiB", PATHS))
                        .isEqualTo(Reading.of(JSON, bytes, bytes.length, "1MiB", PATHS));
            }
        }
    }

    @Test
    void typedValuesAreJacksons() {
        RandomJson random = new RandomJson(6, " ");
        List<JsonNode> trees = new ArrayList<>();
        StringBuilder lines = new StringBuilder();
        while (trees.size() < 10_000) {
            String line = random.record();
            JsonNode tree = JACKSON.readTree(line);
            if (tree.path("n").isIntegralNumber()
                    && tree.path("n").canConvertToLong()
                    && tree.path("d").isNumber()
                    && tree.path("s").isString()
                    && tree.path("b").isBoolean()) {
                trees.add(tree);
                lines.append(line).append('\n');
            }
        }
        Declared[] fields = {
            field("n", Type.LONG), field("d", Type.DOUBLE), field("s", Type.STRING), field("b", Type.BOOLEAN)
        };

        assertThat(Reading.of(JSONL, lines.toString().getBytes(UTF_8), 1 << 20, "1MiB", fields)
                        .rows())
                .isEqualTo(trees.stream()
                        .map(tree -> row(
                                tree.get("n").longValue(),
                                tree.get("d").doubleValue(),
                                withoutHalfPairs(tree.get("s").stringValue()),
                                tree.get("b").booleanValue()))
                        .toList());
    }

    /** The JDK decodes, since Jackson lets some malformed UTF-8 through. Gives null for text that is not valid. */
    static JsonNode parse(byte[] text) {
        try {
            return tree(UTF_8.newDecoder().decode(ByteBuffer.wrap(text)).toString());
        } catch (JacksonException | CharacterCodingException e) {
            return null;
        }
    }

    /** Jackson refuses half a surrogate pair in a key, though JSON's grammar allows it. The scanner reads U+FFFD. */
    private static JsonNode tree(String text) {
        return JACKSON.readTree(ESCAPE.matcher(text).replaceAll(escape -> escape.group(1) == null ? "$0" : "\uFFFD"));
    }

    static List<JsonNode> valuesAtPaths(JsonNode tree) {
        return Stream.of(PATHS)
                .map(path -> at(tree, JsonPointer.compile(POINTERS.get(path.name()))))
                .map(value -> value.isMissingNode() || value.isNull() ? null : value)
                .toList();
    }

    /** Follows a pointer, with keys matched as a flow's names are. The rest of a path may be one key. */
    static JsonNode at(JsonNode tree, JsonPointer pointer) {
        if (pointer.matches()) {
            return tree;
        }
        List<String> keys = List.copyOf(tree.propertyNames());
        String rest = pointer.toString().replaceAll("/(\\d+)", "[$1]").replaceFirst("^/", "");
        int whole = Names.indexOf(keys, rest.replace('/', '.'));
        if (whole >= 0) {
            return tree.get(keys.get(whole));
        }
        int key = Names.indexOf(keys, pointer.getMatchingProperty());
        boolean isIndex = pointer.getMatchingIndex() >= 0 || key < 0;
        return at(isIndex ? tree.path(pointer.getMatchingIndex()) : tree.path(keys.get(key)), pointer.tail());
    }

    static List<List<JsonNode>> trees(Reading reading) {
        return reading.rows().stream()
                .map(row -> row.stream()
                        .map(json -> json == null ? null : tree((String) json))
                        .toList())
                .toList();
    }

    private static String withoutHalfPairs(String text) {
        return text.replace("\ud800", "\uFFFD");
    }
}
