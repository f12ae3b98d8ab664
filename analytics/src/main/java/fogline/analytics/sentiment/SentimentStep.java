package fogline.analytics.sentiment;

import static fogline.analytics.classify.TextOptions.TEXT;

import com.google.auto.service.AutoService;
import fogline.analytics.classify.Labelling;
import fogline.analytics.classify.TextOptions;
import fogline.analytics.model.TextModel;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.step.keyed.OutputFields;
import java.nio.file.Path;
import java.util.List;

/** Says how positive or negative a text is. */
@AutoService(StepType.class)
public final class SentimentStep implements StepType {
    private static final String BUILT_IN = "english";
    private static final Shape<Scalar> NAME_OR_FILE = Shapes.SCALAR.namingFileIf(model -> !isName(model));
    private static final Option<Scalar> MODEL = Option.withDefault("model", NAME_OR_FILE, BUILT_IN, """
            `english`, which is built in, or a file that `fogline train` made. Its labels must be among the five \
            levels, `negative` and `positive`. Or `corenlp`, once [that plug-in](../corenlp/README.md) is installed.""");

    private final Purity purity;

    public SentimentStep() {
        this(Purity.RECORDS);
    }

    private SentimentStep(Purity purity) {
        this.purity = purity;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("sentiment", """
                Adds `sentiment`, the mood of a text, and `sentiment_score`, from 0 to 4. The levels are \
                `strong_negative`, `weak_negative`, `neutral`, `weak_positive` and `strong_positive`. Both are NULL \
                for no text.""")
                .withExample("sentiment: {text: post}")
                .takes(TEXT, MODEL)
                .written(Declaration.Form.MAP_OR_VALUE);
    }

    /** A model's file may be replaced between a run and its replay. */
    @Override
    public StepType chosenBy(Options options) {
        return isName(options.get(MODEL)) ? this : new SentimentStep(Purity.OUTSIDE);
    }

    @Override
    public Purity purity() {
        return purity;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        FieldRef text = TextOptions.text(options, context);
        Schema schema = new OutputFields(context.input().schema().fields(), options, context)
                .add("sentiment", Type.STRING)
                .add("sentiment_score", Type.LONG)
                .schema();
        Scalar named = options.get(MODEL);
        if (isName(named) && !isBuiltIn(options)) {
            return SlowScoring.plan(named, text, schema, context.mistakes());
        }
        TextModel model = isBuiltIn(options) ? English.MODEL : TextOptions.load(named);
        List<Path> files = isBuiltIn(options) ? List.of() : List.of(named.path());
        Scale scale = Scale.of(model.labels())
                .orElseThrow(() -> new FlowException(
                        named.place(),
                        "the model " + named + " has the labels " + model.labels() + ". Those of sentiment are "
                                + String.join(", ", Scale.NAMES)
                                + ", negative and positive; for others use classify."));
        return new Plan.Stateless(schema, new Labelling(schema, text, model, files, scale::columns));
    }

    private static boolean isBuiltIn(Options options) {
        return options.get(MODEL).text().equalsIgnoreCase(BUILT_IN);
    }

    private static boolean isName(Scalar model) {
        return model.text().equalsIgnoreCase(BUILT_IN) || model.text().equalsIgnoreCase(NamedModel.CORENLP);
    }
}
