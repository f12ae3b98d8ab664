package fogline.analytics.classify;

import static fogline.analytics.classify.TextOptions.TEXT;

import com.google.auto.service.AutoService;
import fogline.analytics.model.TextModel;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.step.keyed.OutputFields;
import java.util.List;

/** Labels a text by a user's own model. */
@AutoService(StepType.class)
public final class ClassifyStep implements StepType {
    private static final Option<Scalar> MODEL =
            Option.required("model", Shapes.FILE, "A file that `fogline train` made. It is read when the flow starts.");
    private static final Option<String> INTO =
            Option.withDefault("into", Shapes.TEXT, "label", "The name of the new field.");

    @Override
    public Declaration declaration() {
        return Declaration.of("classify", """
                Adds `label`, the likeliest of a model's labels for a text, and `label_confidence`, from 0 to 1. \
                Both are NULL for no text.""")
                .withExample("classify: {text: message, model: tickets.model, into: team}")
                .takes(TEXT, MODEL, INTO);
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        FieldRef text = TextOptions.text(options, context);
        Schema schema = new OutputFields(context.input().schema().fields(), options, context)
                .add(options.get(INTO), Type.STRING)
                .add(options.get(INTO) + "_confidence", Type.DOUBLE)
                .schema();
        TextModel model = TextOptions.load(options.get(MODEL));
        return new Plan.Stateless(
                schema,
                new Labelling(
                        schema,
                        text,
                        model,
                        List.of(options.get(MODEL).path()),
                        verdicts -> List.of(verdicts.named(model.labels()), verdicts.confidenceColumn())));
    }
}
