package fogline.engine.sample;

import fogline.api.data.Names;
import fogline.engine.format.csv.Header;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Sketches the reading of a JSON sample. Each value in a nested object gets a field of its own. */
final class JsonSketch {
    private static final int DEEPEST = 8;

    /** A nested object with more keys is taken for a map, whose keys are data. */
    private static final int MOST_MEMBERS = 100;

    private final JsonFactory factory = new JsonFactory();
    private final JsonPlace root = new JsonPlace();
    private final List<Leaf> leaves = new ArrayList<>();
    private String firstFault = "";

    /** @param keys those on the way to it */
    private record Leaf(List<String> keys, String path, Guess guess) {
        boolean mustYield(List<Leaf> rivals, int count) {
            return rivals.stream()
                    .anyMatch(rival -> !rival.path.equals(path)
                            && rival.keys.size() <= keys.size()
                            && rival.nameOfLast(count).equalsIgnoreCase(nameOfLast(count)));
        }

        String nameOfLast(int count) {
            return String.join("_", keys.subList(Math.max(0, keys.size() - count), keys.size()));
        }
    }

    private JsonSketch() {}

    static Sketch of(Sample sample, Path file) throws IOException {
        if (sample.encoding().equals(StandardCharsets.UTF_16)) {
            throw new IOException(file + " has the encoding UTF-16, but JSON must be UTF-8. Save it as that.");
        }
        List<String> lines = sample.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        long wholeLines = lines.stream()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .count();
        boolean opensArray = lines.get(0).startsWith("[");
        boolean oneEachLine = !opensArray && 2 * wholeLines > lines.size();
        JsonSketch sketch = new JsonSketch();
        (oneEachLine ? lines : List.of(sample.text())).forEach(sketch::addRecords);
        if (sketch.root.members().isEmpty()) {
            throw new IOException(file + " holds no JSON object with keys" + sketch.firstFault + ".");
        }
        sketch.collect(sketch.root, List.of(), "");
        return new Sketch(oneEachLine ? "jsonl" : "json", List.of(), sketch.fields(), sketch.root.objects(), List.of());
    }

    /** Takes the objects at the top, or in arrays there, up to the first fault. The run will report that one. */
    private void addRecords(String text) {
        try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    root.add(parser);
                }
            }
        } catch (JacksonException e) {
            firstFault = firstFault.isEmpty() ? ": " + e.getOriginalMessage() : firstFault;
        }
    }

    private void collect(JsonPlace object, List<String> keys, String path) {
        object.members().forEach((key, place) -> {
            List<String> deeper = Stream.concat(keys.stream(), Stream.of(key.isBlank() ? "unnamed" : key.strip()))
                    .toList();
            String here = path + step(key, path.isEmpty());
            boolean hasMembers = opens(place, deeper);
            boolean hasFirst = opens(place.elements(), deeper);
            if (!(hasMembers && place.holdsOnlyObjects()) && !(hasFirst && place.longestArray() == 1)) {
                // A whole path is first looked for as one key, so "pm2.5" needs no brackets at the top.
                boolean bare = keys.isEmpty() && !key.isBlank() && !key.startsWith("$");
                leaves.add(new Leaf(deeper, bare ? key : here, place.guess(deeper.get(keys.size()))));
            }
            if (hasMembers) {
                collect(place, deeper, here);
            }
            if (hasFirst) {
                collect(place.elements(), deeper, here + "[0]");
            }
        });
    }

    private static boolean opens(JsonPlace place, List<String> keys) {
        return !place.members().isEmpty() && place.members().size() <= MOST_MEMBERS && keys.size() < DEEPEST;
    }

    private static String step(String key, boolean first) {
        boolean plain = !key.isBlank() && !key.startsWith("$") && !key.contains(".") && !key.contains("[");
        return !plain ? "[\"" + key + "\"]" : first ? key : "." + key;
    }

    /** A field is named for its last key. If one that lies no deeper has that name too, it takes more of its keys. */
    private List<FieldSketch> fields() {
        Map<String, List<Leaf>> byLastKey =
                leaves.stream().collect(Collectors.groupingBy(leaf -> Names.fold(leaf.nameOfLast(1))));
        List<String> names = new ArrayList<>();
        for (Leaf leaf : leaves) {
            List<Leaf> rivals = byLastKey.getOrDefault(Names.fold(leaf.nameOfLast(1)), List.of());
            int count = 1;
            while (count < leaf.keys().size() && leaf.mustYield(rivals, count)) {
                count++;
            }
            names.add(leaf.nameOfLast(count));
        }
        List<String> distinct = new Header(names).names();
        return IntStream.range(0, leaves.size())
                .mapToObj(index -> new FieldSketch(
                        distinct.get(index),
                        List.of(leaves.get(index).path()),
                        leaves.get(index).guess()))
                .toList();
    }
}
