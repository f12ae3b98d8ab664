package fogline.analytics.classify;

import fogline.analytics.model.ModelFile;
import fogline.analytics.model.TextModel;
import fogline.api.data.Type;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.StepContext;
import fogline.engine.file.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** The options of the steps that apply a model to a text. */
public final class TextOptions {
    public static final Option<Scalar> TEXT =
            Option.required("text", Shapes.FIELD, "The `string` field that holds the text, which may be HTML.");

    private TextOptions() {}

    public static FieldRef text(Options options, StepContext context) {
        FieldRef text = context.input().field(options.get(TEXT));
        if (!text.type().equals(Type.STRING) && !text.type().equals(Type.NULL)) {
            context.mistakes()
                    .add(
                            options.place(TEXT),
                            "a text must be a string, and \"" + text.name() + "\" is a " + text.type()
                                    + ". Declare it as one, or CAST it.");
        }
        return text;
    }

    public static TextModel load(Scalar model) {
        try (InputStream in = Files.newInputStream(model.path())) {
            return ModelFile.read(in);
        } catch (IOException e) {
            throw new FlowException(
                    model.place(), "cannot read the model " + model + ": " + FileErrors.describe(e) + ".");
        }
    }
}
