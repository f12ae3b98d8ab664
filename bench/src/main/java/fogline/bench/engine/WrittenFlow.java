package fogline.bench.engine;

import fogline.bench.measure.Runner;
import fogline.bench.measure.Sample;
import fogline.bench.measure.TimedProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A flow that a suite writes as it goes.
 *
 * @param steps each as one line of YAML
 */
public record WrittenFlow(List<String> steps) {
    private static final String EVENTS = """
            events: {read: {uri: "%s", time: ts, lateness: 2s, fields: {ts: {type: long, unit: ms}, device: string, \
            site: string, temp: double, humidity: double, pressure: long, valve: boolean, status: string, firmware: string}}}\
            """;

    /** The step {@code events}, which reads all the fields of the standard events from a file of any format. */
    public static String reading(Path events) {
        return EVENTS.formatted(events);
    }

    /** These steps after {@link #reading}. If none writes, the last one's records go to JSON Lines. */
    public static WrittenFlow of(Path events, List<String> steps) {
        List<String> whole = new ArrayList<>(List.of(reading(events)));
        whole.addAll(steps);
        if (steps.stream().noneMatch(step -> step.contains("write:"))) {
            whole.add("out: {write: rows.jsonl}");
        }
        return new WrittenFlow(whole);
    }

    /** The steps of each flow of {@code flows/growth.txt}, by its name. */
    public static Map<String, List<String>> further(Fogline fogline) throws IOException {
        Map<String, List<String>> flows = new LinkedHashMap<>();
        for (String block : Files.readString(fogline.checkout().resolve("bench/flows/growth.txt"))
                .split("\n\n", -1)) {
            if (!block.startsWith("#")) {
                flows.put(
                        block.lines().findFirst().orElseThrow(),
                        block.lines().skip(1).toList());
            }
        }
        return flows;
    }

    /** With its first step in one part, and all others in another. */
    public WrittenFlow cutAfterSource(String first, String second) {
        return new WrittenFlow(IntStream.range(0, steps.size())
                .mapToObj(step -> steps.get(step).replaceFirst("\\{", "{part: " + (step == 0 ? first : second) + ", "))
                .toList());
    }

    /** Empties the folder, and gives the flow's file in it. */
    public Path write(String name, Path scratch) throws IOException {
        Runner.empty(scratch);
        return Files.writeString(
                scratch.resolve("flow.yaml"), "name: " + name + "\nsteps:\n  " + String.join("\n  ", steps) + "\n");
    }

    /** Runs it in this folder, which is emptied first. */
    public Sample time(Fogline fogline, Path scratch) throws IOException, InterruptedException {
        return TimedProcess.run(fogline.command("run", write("timed", scratch).toString()), scratch);
    }
}
