package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.analytics.learning.Example;
import fogline.analytics.learning.Learner;
import fogline.analytics.model.ModelFile;
import fogline.analytics.text.Lexicon;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The models that a flow names go where the flow goes. */
class ModelFilesTest {
    private static final String FLOW = """
            name: posts
            steps:
              in: {read: {uri: posts.jsonl, fields: {post: string}}}
              team: {classify: {text: post, model: models/teams.model}}
              own: {sentiment: {text: post, model: models/mood.model}}
              mood: {select: {post: post, label: label, good: sentiment_score > 2}}
              usual: {sentiment: {text: post, model: english}}
              few: {select: [label, good]}
              out: {write: out.csv}
            """;
    private static final String RESULT = "label,good\nfruit,false\nmetal,true\n";

    @TempDir
    Path folder;

    private Path user;

    @BeforeEach
    void writeFlow() throws IOException {
        user = Files.createDirectories(folder.resolve("user/models")).getParent();
        train("teams.model", "fruit", "metal");
        train("mood.model", "negative", "positive");
        Files.writeString(user.resolve("posts.jsonl"), "{\"post\":\"pears\"}\n{\"post\":\"zinc\"}\n");
        Files.writeString(user.resolve("flow.yaml"), FLOW);
    }

    @Test
    void theyTravelToASite() throws IOException {
        Path written = Hosts.finishWithoutItsFolder(user.resolve("flow.yaml"), folder.resolve("node"));

        assertThat(written.resolve("out.csv")).hasContent(RESULT);
    }

    @Test
    void aMicroFlowFindsThemAndItsContainerMountsThem() throws IOException {
        FoglineProcess.Outcome split = FoglineProcess.run(user, "split", "flow.yaml", "--parts=1", "--out=../parts");
        assertThat(split.status()).as(split.err()).isZero();
        Path part = Folders.entries(folder.resolve("parts")).stream()
                .filter(file -> file.toString().endsWith(".yaml"))
                .findFirst()
                .orElseThrow();

        assertThat(FoglineProcess.run(folder, "run", part.toString()).status()).isZero();
        assertThat(user.resolve("out.csv")).hasContent(RESULT);
        assertThat(folder.resolve("parts/compose.yml")).content().contains("../user/models");
    }

    @Test
    void coreNlpWithoutItsPlugInIsAMistakeThatNamesTheCommand() throws IOException {
        Files.writeString(user.resolve("flow.yaml"), FLOW.replace("english", "corenlp"));

        FoglineProcess.Outcome check = FoglineProcess.run(user, "check", "flow.yaml");

        assertThat(check.status()).isNotZero();
        assertThat(check.err()).contains("flow.yaml:7:", "run corenlp/install");
        assertThat(FoglineProcess.CHECKOUT.resolve("corenlp/install")).isExecutable();
    }

    private void train(String name, String ofPears, String ofZinc) throws IOException {
        List<Example> examples = IntStream.range(0, 40)
                .mapToObj(n -> n % 2 == 0 ? new Example("pears", ofPears) : new Example("zinc", ofZinc))
                .toList();
        try (OutputStream out = Files.newOutputStream(user.resolve("models").resolve(name))) {
            ModelFile.write(Learner.learn(examples, Lexicon.NONE), out);
        }
    }
}
