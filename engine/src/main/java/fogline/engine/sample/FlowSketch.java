package fogline.engine.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Type;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a first flow for a sample of data. What the sample leaves open is said in a comment. */
public final class FlowSketch {
    private static final String ONLY_THE_START = "The fields fit the first " + Sample.MOST_MEBIBYTES
            + "MiB of the file. Further on, a value of another type is a reject, and a new key is skipped.";
    private static final Sketch AVRO = new Sketch(
            "avro",
            List.of(Yaml.comment("The fields are those of the file's own schema. To use windows, add time: FIELD.")),
            List.of(),
            0,
            List.of());

    private FlowSketch() {}

    /**
     * The YAML of a flow that reads this file and writes JSON Lines to standard output.
     *
     * @param encoding null for UTF-8, or UTF-16 with a byte-order mark
     * @param doubts hears each comment that the user must not miss
     * @throws IOException if the file cannot be read or holds no records; the message is for the user
     */
    public static String of(Path file, @Nullable Charset encoding, Consumer<String> doubts) throws IOException {
        Sample sample = Sample.read(file, encoding);
        Sketch sketch = sample.isAvro()
                ? AVRO
                : sample.isJson()
                        ? JsonSketch.of(sample, file)
                        : Grid.of(sample)
                                .map(grid -> new TableSketch(grid).sketch())
                                .orElse(new Sketch("text", List.of(), List.of(), 0, List.of()));
        List<String> read = new ArrayList<>();
        read.add("uri: " + uri(file));
        read.add("format: " + sketch.format());
        read.addAll(sample.isJson() || sample.isAvro() ? List.of() : encoding(sample));
        sketch.doubts().forEach(doubt -> read.add(Yaml.comment(doubt)));
        sketch.doubts().forEach(doubts);
        sketch.fields().forEach(field -> field.doubt().ifPresent(doubts));
        read.addAll(sketch.options());
        if (!sketch.fields().isEmpty()) {
            if (!sample.whole()) {
                read.add(Yaml.comment(ONLY_THE_START));
                doubts.accept(ONLY_THE_START);
            }
            read.add("fields:");
            sketch.fields().forEach(field -> field.lines().forEach(line -> read.add("  " + line)));
            read.addAll(time(sketch));
        }
        return "name: " + Yaml.value(nameOf(sample)) + "\nsteps:\n  readings:\n    read:\n"
                + read.stream().map(line -> "      " + line + "\n").collect(Collectors.joining())
                + "  output:\n    write: ${OUTPUT:--}\n";
    }

    private static String uri(Path file) {
        String path = file.toAbsolutePath().normalize().toString();
        // A brace could end the variable's default, or keep it from ending.
        return path.contains("}") || path.contains("{") ? Yaml.value(path) : Yaml.quoted("${INPUT:-" + path + "}");
    }

    private static String nameOf(Sample sample) {
        String name = sample.name()
                .replaceFirst("\\.[^.]*$", "")
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        return name.isEmpty() ? "sample" : name;
    }

    private static List<String> encoding(Sample sample) {
        return sample.encoding().equals(UTF_8)
                ? List.of()
                : List.of("encoding: " + sample.encoding().name());
    }

    /** A record without a time is a reject, so only a field that all of them have is chosen unasked. */
    private static List<String> time(Sketch sketch) {
        Optional<FieldSketch> best = sketch.fields().stream()
                .filter(field -> field.guess().type().equals(Type.TIMESTAMP))
                .max(Comparator.comparingInt(
                                (FieldSketch field) -> field.guess().present())
                        .thenComparing(field -> field.from().equals(List.of(field.name())))
                        .thenComparing(field -> NameHints.suggestsTime(field.name())));
        if (best.isEmpty()) {
            return List.of(Yaml.comment("To use windows, name a timestamp field here, as in time: FIELD."));
        }
        String option = "time: " + Yaml.value(best.get().name());
        int lacking = sketch.records() - best.get().guess().present();
        return lacking <= 0
                ? List.of(option)
                : List.of(
                        Yaml.comment("Windows need the next line. It makes rejects of the records with no time ("
                                + lacking + " of " + sketch.records() + ")."),
                        Yaml.comment(option));
    }
}
