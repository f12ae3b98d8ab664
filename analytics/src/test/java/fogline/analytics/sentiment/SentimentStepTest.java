package fogline.analytics.sentiment;

import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.analytics.learning.Example;
import fogline.analytics.learning.Learner;
import fogline.analytics.model.ModelFile;
import fogline.analytics.text.Lexicon;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentimentStepTest {
    @TempDir
    Path folder;

    @Test
    void givesFiveLevelsAndNullForNoText() {
        run(
                        "sentiment: {text: post}",
                        "I hate this horrible place",
                        "a bit tired today",
                        "The train leaves at nine",
                        "that went better than expected",
                        "I love this, thank you!",
                        null,
                        " ")
                .assertRows(
                        row("I hate this horrible place", "strong_negative", 0L),
                        row("a bit tired today", "weak_negative", 1L),
                        row("The train leaves at nine", "neutral", 2L),
                        row("that went better than expected", "weak_positive", 3L),
                        row("I love this, thank you!", "strong_positive", 4L),
                        row(null, null, null),
                        row(" ", null, null));
    }

    @Test
    void emojiHashtagsAndStretchedWordsCarryMood() {
        assertThat(scores("Monday again 😍", "Flight at 9 👍🏽", "#BestDayEver", "loooooove it", "THIS IS GREAT"))
                .allMatch(score -> score > 2);
        assertThat(scores("Monday again 😡", "Flight at 9 👎🏽", "#WorstDayEver", "baaaaad", "this is not good"))
                .allMatch(score -> score < 2);
    }

    @Test
    void linksMentionsAndMarkupCarryNone() {
        assertThat(scores("https://example.com/love-happy", "@happy_love", "<p class=\"hate awful\">At nine</p>"))
                .containsOnly(2L);
    }

    @Test
    void classifyGivesAModelsOwnLabels() throws IOException {
        Result result = run(
                "classify: {text: post, into: team, model: " + model("billing", "repairs") + "}",
                "second",
                "first",
                null);
        assertThat(result.column("team")).containsExactly("repairs", "billing", null);
        assertThat((Double) result.column("team_confidence").get(0)).isBetween(0.9, 1.0);
    }

    @Test
    void aModelOfOnesOwnMayNameLevels() throws IOException {
        assertThat(run("sentiment: {text: post, model: " + model("Negative", "weak_positive") + "}", "first", "second")
                        .column("sentiment_score"))
                .containsExactly(0L, 3L);
    }

    @Test
    void mistakesNameTheirCause() throws IOException {
        Rows rows = Rows.of("post: string, n: long");
        assertThat(step("sentiment: {text: n}").given(rows).mistakes())
                .singleElement()
                .asString()
                .contains("\"n\" is a long");
        assertThat(step("sentiment: {text: post, model: " + model("billing", "repairs") + "}")
                        .given(rows)
                        .mistakes())
                .singleElement()
                .asString()
                .contains("[billing, repairs]", "use classify");
        assertThat(step("classify: {text: post, model: pom.xml}").given(rows).mistakes())
                .singleElement()
                .asString()
                .contains("not a model that \"fogline train\" made");
    }

    private Path model(String first, String second) throws IOException {
        Path file = folder.resolve("own.model");
        try (OutputStream out = Files.newOutputStream(file)) {
            ModelFile.write(
                    Learner.learn(List.of(new Example("first", first), new Example("second", second)), Lexicon.NONE),
                    out);
        }
        return file;
    }

    private static List<Long> scores(String... posts) {
        return run("sentiment: post", posts).column("sentiment_score").stream()
                .map(Long.class::cast)
                .toList();
    }

    private static Result run(String yaml, String... posts) {
        Rows rows = Rows.of("post: string");
        for (String post : posts) {
            rows = rows.row(new Object[] {post});
        }
        return step(yaml).given(rows).run();
    }
}
