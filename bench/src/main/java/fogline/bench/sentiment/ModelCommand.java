package fogline.bench.sentiment;

import fogline.analytics.model.ModelFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Rebuilds the built-in model. */
@Command(name = "sentiment-model", description = "Trains the built-in sentiment model, and puts it among the sources.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class ModelCommand implements Callable<Integer> {
    static final String MODEL = "analytics/src/main/resources/fogline/analytics/sentiment/english.model";

    @Parameters(paramLabel = "FOLDER", description = "Where the labelled texts and the lexicon are.")
    private Path texts;

    @Override
    public Integer call() throws IOException {
        ByteArrayOutputStream model = new ByteArrayOutputStream();
        ModelFile.write(Recipe.train(texts, List.of(Corpus.values())), model);
        Files.write(Path.of(System.getProperty("fogline.root"), MODEL), model.toByteArray());
        System.err.println("Wrote " + MODEL + ", " + model.size() + " bytes.");
        return 0;
    }
}
