package fogline.analytics.sentiment;

import static java.util.Objects.requireNonNull;

import fogline.analytics.model.ModelFile;
import fogline.analytics.model.TextModel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The built-in model. It is read when a flow first uses it. */
final class English {
    static final TextModel MODEL = read();

    private English() {}

    private static TextModel read() {
        try (InputStream in = requireNonNull(English.class.getResourceAsStream("english.model"))) {
            return ModelFile.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
