package fogline.analytics.sentiment;

import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.flow.Processes;
import fogline.engine.harness.Flows;
import fogline.engine.harness.Rows;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowScoringTest {
    @Test
    void aNamedModelScoresEachPostInItsPlace() {
        Rows posts = Rows.of("id: long, post: string")
                .row(1L, "four")
                .row(2L, null)
                .row(3L, "seven..")
                .row(4L, "<p> </p>")
                .row(5L, "fives");

        step("sentiment: {text: post, model: CoreNLP}")
                .given(posts)
                .run()
                .assertRows(
                        row(1L, "four", "strong_positive", 4L),
                        row(2L, null, null, null),
                        row(3L, "seven..", "neutral", 2L),
                        row(4L, "<p> </p>", null, null),
                        row(5L, "fives", "strong_negative", 0L));
    }

    @Test
    void itsWorkersDoNotMakeAFlowKeepAJournal(@TempDir Path folder) {
        String flow =
                "steps: {in: {read: {uri: in.jsonl, fields: {post: string}}}, slow: {%s, workers: 2}, out: {write: out.jsonl}}";

        assertThat(Processes.journalBytes(
                        Flows.check(folder, flow.formatted("sentiment: {text: post, model: corenlp}"))))
                .isZero();
        assertThat(Processes.journalBytes(Flows.check(folder, flow.formatted("exec: [echo]"))))
                .isPositive();
    }
}
