package fogline.bench.sentiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.analytics.learning.Example;
import fogline.analytics.model.Classifier;
import fogline.analytics.model.ModelFile;
import fogline.analytics.model.TextModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RecipeTest {
    private static final Path TEXTS = Path.of("../../shared/data/sentiment");
    private static final Path BUILT_IN = Path.of("..", ModelCommand.MODEL);

    @BeforeAll
    static void needsTheTexts() {
        assumeTrue(Files.isDirectory(TEXTS), "the data set " + TEXTS + " is absent");
    }

    @Test
    void rebuildsTheBuiltInModel() throws IOException {
        assertThat(Arrays.equals(bytes(Recipe.train(TEXTS, List.of(Corpus.values()))), bytes(builtIn())))
                .as("the built-in model is what its recipe gives")
                .isTrue();
        assertThat(Files.size(BUILT_IN)).isLessThan(1 << 20);
    }

    @Test
    void theBuiltInModelGets72PercentOfUnseenTweetsRight() throws IOException {
        TextModel model = builtIn();
        Classifier classifier = model.classifier();
        List<Example> tweets = Corpus.TSE.validation(TEXTS);
        long right = tweets.stream()
                .filter(tweet ->
                        classifier.classify(tweet.text()) == model.labels().indexOf(tweet.label()))
                .count();
        assertThat((double) right / tweets.size()).isGreaterThanOrEqualTo(0.72);
    }

    private static TextModel builtIn() throws IOException {
        try (InputStream in = Files.newInputStream(BUILT_IN)) {
            return ModelFile.read(in);
        }
    }

    private static byte[] bytes(TextModel model) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelFile.write(model, out);
        return out.toByteArray();
    }
}
