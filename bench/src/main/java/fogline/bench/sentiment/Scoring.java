package fogline.bench.sentiment;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.BenchFailure;
import fogline.bench.measure.Sample;
import fogline.bench.measure.TimedProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * The {@code sentiment} step with one model, as a user runs it.
 *
 * @param model the step's option; empty for the built-in model
 */
public record Scoring(Fogline fogline, String label, String model) {
    private static final JsonMapper JSON = new JsonMapper();

    public static Scoring builtIn(Fogline fogline) {
        return new Scoring(fogline, "Built-in model", "");
    }

    /** Empty unless it is installed. */
    public static Optional<Scoring> coreNlp(Fogline fogline) {
        return Optional.of(new Scoring(fogline, "CoreNLP", "corenlp"))
                .filter(scoring -> Files.isDirectory(fogline.checkout().resolve("target/corenlp")));
    }

    public String flow() {
        return model.isEmpty() ? "sentiment" : "sentiment-model";
    }

    public Map<String, String> variables(Path input, Path output) {
        Map<String, String> variables = new HashMap<>(Map.of("INPUT", "" + input, "OUTPUT", "" + output));
        if (!model.isEmpty()) {
            variables.put("MODEL", model);
        }
        return variables;
    }

    /** Times the whole process, and checks that it has written a line for each post. */
    Sample run(Path input, long posts, Path output) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(output.getParent(), "run");
        List<String> command = new ArrayList<>(
                fogline.command("run", "" + fogline.flow(flow()), "--state=" + scratch.resolve("state")));
        variables(input, output).forEach((name, value) -> command.add("--set=" + name + "=" + value));
        Files.deleteIfExists(output);
        Sample sample = TimedProcess.run(command, scratch);
        try (Stream<String> lines = Files.lines(output)) {
            if (lines.filter(line -> line.contains("\"sentiment_score\":")).count() != posts) {
                throw new BenchFailure(output + " does not have a score for each of " + posts + " posts");
            }
        }
        return sample;
    }

    /** From 0 to 4 for each text. One that gets no score counts as neutral. */
    List<Integer> scores(List<String> texts, Path work) throws IOException, InterruptedException {
        Path input = work.resolve("texts.jsonl");
        Path output = work.resolve("scores.jsonl");
        Files.write(
                input,
                IntStream.range(0, texts.size())
                        .mapToObj(id -> JSON.writeValueAsString(Map.of("id", id, "text", texts.get(id))))
                        .toList());
        run(input, texts.size(), output);
        return Files.readAllLines(output).stream()
                .map(line -> JSON.readTree(line).path("sentiment_score"))
                .map(score -> score.isNumber() ? score.asInt() : 2)
                .toList();
    }
}
