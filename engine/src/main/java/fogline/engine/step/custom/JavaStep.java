package fogline.engine.step.custom;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import fogline.api.task.Patience;
import java.util.List;
import java.util.Map;

/** The {@code java} step. */
@AutoService(StepType.class)
public final class JavaStep implements StepType {
    private static final Option<Scalar> CLASS = Option.required(
            "class", Shapes.SCALAR, "The full name of a class that implements `RecordFunction` or `StepType`.");
    private static final Option<List<Scalar>> JAR = Option.required(
            "jar",
            Shapes.listOf(Shapes.FILE).where(jars -> !jars.isEmpty(), "name at least one jar."),
            "The jar that holds it, and any that it needs. A folder of classes will do.");
    static final Option<Setting> OPTIONS = Option.optional(
            "options", new Shape<>("anything", Map::of, setting -> setting), "The class's own options.");
    static final Patience.Declared PATIENCE = Patience.declare(null, 0);

    /** Apart from the verb, which every flow loads. */
    @Override
    public StepType chosenBy(Options options) {
        return new CustomStep(declaration(), UserClass.load(options.get(CLASS), options.get(JAR)));
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("java", """
                        Runs a class of your own. A `RecordFunction` gets one record at a time, on a pool of workers, \
                        and records keep their order. If it throws, the attempt has failed. A `StepType` works on \
                        whole batches and may have state; `timeout`, `retries` and `backlog` are not for it. See \
                        [Plug-ins](plug-ins.md).""")
                .withExample("java: {class: DewPoint, jar: dew-point.jar, options: {margin: 2}}")
                .takes(CLASS, JAR, OPTIONS)
                .takes(PATIENCE.options());
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        return chosenBy(options).plan(options, context);
    }
}
