package fogline.scheme.step;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import fogline.engine.state.Keys;
import java.util.List;

/** The {@code scheme} step. Every flow loads this class, so its work is elsewhere. */
@AutoService(StepType.class)
public final class SchemeStep implements StepType {
    static final Option<Scalar> FILE = Option.required("file", Shapes.FILE, "A scheme that has a `Stream step`.");
    static final Option<List<Scalar>> LIBRARY =
            Option.optional("library", Shapes.listOf(Shapes.FILE), "Files of your own elements.");

    @Override
    public Declaration declaration() {
        return Declaration.of("scheme", """
                Runs a calculation that is stated as a [scheme](schemes.md#as-a-step). It is compiled when the flow starts, \
                which needs a JDK. A record for which it fails is a reject.""")
                .withExample("scheme: {file: hysteresis.saa, by: [device]}")
                .takes(FILE, Keys.BY, LIBRARY)
                .written(Declaration.Form.MAP_OR_VALUE);
    }

    /** What is kept is found by its name and type, whichever file declares it. */
    @Override
    public List<Option<?>> adjustable() {
        return List.of(FILE, LIBRARY);
    }

    @Override
    public String code(Options options) {
        return StepTexts.read(options).texts().contents();
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.UNKNOWN, Trait.IGNORES_LATENESS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        return new SchemePlanner(options, context).plan();
    }
}
