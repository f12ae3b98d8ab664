package fogline.engine.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fogline.api.option.FlowException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedFlowTest {
    private static final String LIVE = "read: 'simulate:'";

    @TempDir
    private Path folder;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void runsAFlowToItsEnd() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "temp\n20\nhot\n90\n");
        try (EmbeddedFlow flow = open("read: {uri: in.csv, fields: {temp: long}}", "temp > ${LIMIT}")) {
            assertThat(flow.run()).isEqualTo(new EmbeddedFlow.Result(true, 3, 1, 1));
        }
        assertThat(folder.resolve("out.jsonl")).hasContent("{\"temp\":90}");
    }

    @Test
    void anotherThreadStopsALiveFlow() throws Exception {
        EmbeddedFlow.Result result = runAWhile(RunOptions.USUAL);
        assertThat(result.finished()).isFalse();
        assertThat(Files.readAllLines(folder.resolve("out.jsonl"))).hasSize((int) result.written());
    }

    @Test
    void resumesFromTheChosenFolderUnlessItStartsFresh() throws Exception {
        RunOptions elsewhere = RunOptions.USUAL.stateIn(folder.resolve("state"));
        runAWhile(elsewhere);
        assertThat(folder.resolve(".fogline")).doesNotExist();

        open(LIVE, "${LIMIT} > 0", elsewhere).close();
        assertThat(notices).singleElement().asString().startsWith("resuming after");

        notices.clear();
        Files.delete(folder.resolve("out.jsonl"));
        open(LIVE, "${LIMIT} > 0", elsewhere.fresh()).close();
        assertThat(notices).isEmpty();
    }

    @Test
    void aMistakeIsThrownWithItsPlace() {
        assertThatThrownBy(() -> open("read: 'simulate:'", "tmep > 1"))
                .isInstanceOf(FlowException.class)
                .hasMessageContainingAll("flow.yaml:1:", "tmep");
    }

    @Test
    void aFailureIsThrownWithItsStepAndCause() {
        assertThatThrownBy(() -> {
                    try (EmbeddedFlow flow = open("read: absent.txt", "true")) {
                        flow.run();
                    }
                })
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("step \"in\" failed", "absent.txt: no such file");
    }

    private EmbeddedFlow.Result runAWhile(RunOptions options) throws Exception {
        try (EmbeddedFlow flow = open(LIVE, "${LIMIT} > 0", options)) {
            FutureTask<EmbeddedFlow.Result> running = new FutureTask<>(flow::run);
            new Thread(running).start();
            await().until(() -> folder.resolve("out.jsonl").toFile().length() > 0);
            flow.stop();
            return running.get();
        }
    }

    private EmbeddedFlow open(String source, String condition) throws IOException {
        return open(source, condition, RunOptions.USUAL);
    }

    private EmbeddedFlow open(String source, String condition, RunOptions options) throws IOException {
        Path file = Files.writeString(
                folder.resolve("flow.yaml"),
                "steps: {in: {%s}, kept: {filter: '%s'}, out: {write: out.jsonl}}".formatted(source, condition));
        return EmbeddedFlow.open(file, Map.of("LIMIT", "60"), options, notices::add);
    }
}
