package fogline.scheme.step;

import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.engine.file.FileErrors;
import fogline.scheme.compile.SchemeTexts;
import java.io.IOException;
import java.util.List;

/**
 * What is in the files that a step names.
 *
 * @param scheme the text of the scheme itself
 * @param texts that and its libraries
 */
record StepTexts(String scheme, SchemeTexts texts) {
    /** Throws a {@link FlowException} at the name of a file that cannot be read. */
    static StepTexts read(Options options) {
        SchemeTexts texts = new SchemeTexts();
        Scalar named = options.get(SchemeStep.FILE);
        Scalar reading = named;
        try {
            for (Scalar library : options.find(SchemeStep.LIBRARY).orElse(List.of())) {
                reading = library;
                texts.addLibrary(library.path());
            }
            reading = named;
            return new StepTexts(texts.add(named.path(), named.written()), texts);
        } catch (IOException e) {
            throw cannotUse(reading, e);
        }
    }

    static FlowException cannotUse(Scalar file, IOException cause) {
        return file.mistake(
                "cannot use " + file + ": " + FileErrors.describe(cause).replaceFirst("\\.$", "") + ".");
    }
}
