package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Flows that copy the field {@code v} from a source to a file. */
record Numbers(Path folder) {
    static String flow(String source) {
        return """
                steps:
                  in: {read: {uri: %s, fields: {v: long}}}
                  out: {write: out.jsonl}
                """.formatted(source);
    }

    /** @param source a URI, and any options after a comma */
    RunningFlow read(String source) throws IOException {
        return RunningFlow.start(folder, flow(source));
    }

    List<Integer> written() throws IOException {
        return RunningFlow.lines(folder.resolve("out.jsonl")).stream()
                .filter(line -> line.endsWith("}"))
                .map(line -> Integer.valueOf(line.replaceAll("\\D", "")))
                .toList();
    }

    /** Waits for the last of these, and checks that there was nothing else. */
    void expect(RunningFlow flow, Integer... values) throws IOException {
        flow.until(() -> written().contains(values[values.length - 1]));
        assertThat(written()).containsExactly(values);
    }
}
