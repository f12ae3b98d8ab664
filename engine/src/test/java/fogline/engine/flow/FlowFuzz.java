package fogline.engine.flow;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.FlowException;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.StepType;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.PlugIns;
import fogline.engine.yaml.Excerpts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Any text is either a checked flow or a list of mistakes that can be shown. No flow is run. */
public final class FlowFuzz {
    /** Not the steps that start a program or load a class. This module has no connector that opens a socket. */
    private static final Catalog PURE = new Catalog(
            PlugIns.of(StepType.class).stream()
                    .filter(step -> step.getClass().getPackageName().matches(".*\\.(row|keyed|combine|window|lookup)"))
                    .toList(),
            Endpoints.installed());

    private static final Pattern LEAVES_FOLDER = Pattern.compile("(?i)^[/~]|^file:|\\.\\.");

    private FlowFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        check(new String(input, UTF_8));
    }

    /** Empty if the text has mistakes. */
    public static Optional<Flow> check(String text) {
        try {
            return Optional.of(new FlowFile(Path.of("flow.yaml"), text)
                    .check(PURE, Map.of(), Optional.empty(), FlowFuzz::confined));
        } catch (FlowException e) {
            Excerpts.show(e.mistakes(), text);
            return Optional.empty();
        }
    }

    /** A check may read the header of a file, so no value may name one outside the working folder. */
    private static Setting confined(Setting setting) {
        if (setting instanceof Setting.Mapping map) {
            map.entries().forEach(entry -> confined(entry.value()));
        } else if (setting instanceof Setting.Sequence list) {
            list.items().forEach(FlowFuzz::confined);
        } else if (setting instanceof Scalar value
                && LEAVES_FOLDER.matcher(value.text()).find()) {
            throw value.mistake("this may be a path outside the folder.");
        }
        return setting;
    }

    /** Writes the flows of the examples and the manual as seeds, and prints the words of the reference. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        List<String> seeds = new ArrayList<>();
        for (String folder : List.of("examples", "bench/flows", "docs")) {
            try (Stream<Path> files = Files.walk(root.resolve(folder))) {
                for (Path file : files.sorted().toList()) {
                    if (file.toString().endsWith(".yaml")) {
                        seeds.add(Files.readString(file));
                    } else if (file.toString().endsWith(".md")) {
                        found("(?s)(?<=```yaml\n).*?(?=```)", file)
                                .map(FlowFuzz::whole)
                                .forEach(seeds::add);
                    }
                }
            }
        }
        for (int i = 0; i < seeds.size(); i++) {
            String local = seeds.get(i)
                    .replaceAll("(?m)^ *#.*\n", "")
                    .replaceAll("\\$\\{\\w+(:-[^}]*)?}", "x")
                    .replaceAll("\\b(kafka|mqtt|http|ws)s?://[^\\s,}\"]*", "f" + i + ".jsonl");
            Files.writeString(Path.of(arguments[1], "seed-" + i), local);
        }
        Files.writeString(Path.of("in.csv"), "device,ts,temp\na,2026-01-01T00:00:00Z,1.5\n");
        words(root).forEach(word -> System.out.println(word + "\n, " + word + ": "));
    }

    /** The verbs, options and functions that the reference of a checkout has in backticks. */
    public static List<String> words(Path root) throws IOException {
        return found("`[^`\n]+`", root.resolve("docs/reference.md"))
                .map(word -> word.replace("`", ""))
                .filter(word -> word.matches("[ -~]{1,50}"))
                .distinct()
                .toList();
    }

    /** The manual often shows one step alone. */
    private static String whole(String excerpt) {
        return excerpt.contains("steps:") ? excerpt : """
                steps:
                  in:
                    read: {uri: in.csv, time: ts, fields: {device: string, ts: timestamp, temp: double}}
                  step:
                    from: in
                """ + excerpt.indent(4) + "  out: {from: step, write: out.csv}\n";
    }

    private static Stream<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(MatchResult::group);
    }
}
