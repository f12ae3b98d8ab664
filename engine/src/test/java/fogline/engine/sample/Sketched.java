package fogline.engine.sample;

import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.runtime.Run;
import fogline.engine.testing.MemorySink;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The flow that was sketched for a file, and the lines that it writes when run as it is. */
record Sketched(String yaml, List<String> lines, long rejected, List<String> doubts) {
    static Sketched of(Path sample, Path folder) throws IOException {
        return of(sample, null, folder);
    }

    static Sketched of(Path sample, @Nullable Charset encoding, Path folder) throws IOException {
        List<String> doubts = new ArrayList<>();
        String yaml = FlowSketch.of(sample, encoding, doubts::add);
        Path scratch = Files.createTempDirectory(folder, "run");
        Path output = scratch.resolve("output.jsonl");
        Flow flow = new FlowFile(scratch.resolve("flow.yaml"), yaml)
                .check(Catalog.installed(), Map.of("OUTPUT", output.toString()), Optional.empty());
        try (Run run = Run.start(flow, 2, new MemorySink())) {
            run.awaitEnd();
            return new Sketched(yaml, Files.readAllLines(output), run.counts().rejected(), doubts);
        }
    }
}
