package fogline.engine.step.keyed;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.expression.Condition;
import fogline.engine.expression.Expressions;
import fogline.engine.state.Keys;
import java.util.List;

/** The {@code alarm} step. */
@AutoService(StepType.class)
public final class Alarm implements StepType {
    private static final Option<Scalar> RAISE =
            Option.required("raise", Shapes.EXPRESSION, "The condition that raises the alarm.");
    private static final Option<Scalar> CLEAR = Option.optional(
            "clear",
            Shapes.EXPRESSION,
            "The condition that clears it; by default, that `raise` is false. A gap between the two stops a value"
                    + " near the limit from raising it again and again.");
    private static final Option<Long> FOR = Option.withDefault(
            "for",
            Quantities.DURATION,
            "0s",
            "How long `raise` must hold, in event time. The alarm is raised by the first record that meets `raise`"
                    + " at least this long after it began to hold.");

    @Override
    public Declaration declaration() {
        return Declaration.of("alarm", """
                        Passes a record on when it raises or clears its key's alarm, with `alarm` true or false. \
                        Every key starts clear, and records are taken as they arrive. \
                        A condition that is NULL is no reading: it neither raises, clears nor restarts the wait.""")
                .withExample("alarm: {by: [device], raise: temp > 80, clear: temp < 75, for: 30s}")
                .takes(Keys.BY, RAISE, CLEAR, FOR);
    }

    /** An alarm that is raised must still clear after its limit has been changed. */
    @Override
    public List<Option<?>> adjustable() {
        return List.of(RAISE, CLEAR, FOR);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        Condition raise = Expressions.condition(options.get(RAISE), input);
        Condition clear = options.find(CLEAR)
                .map(source -> Expressions.condition(source, input))
                .orElse(null);
        long hold = options.get(FOR);
        if (hold > 0) {
            input.time(options.place(FOR));
        }
        Schema schema = new OutputFields(input.schema().fields(), options, context)
                .add("alarm", Type.BOOLEAN)
                .schema();
        return new Plan.Stateful(schema, keys.refs(), () -> new AlarmStates(schema, keys, raise, clear, hold));
    }
}
