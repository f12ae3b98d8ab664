package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.expression.Condition;
import fogline.engine.expression.Expressions;
import fogline.engine.expression.Failures;

/** Keeps the records for which a condition is true. */
@AutoService(StepType.class)
public final class FilterStep implements StepType {
    private static final Option<Scalar> CONDITION =
            Option.required("condition", Shapes.EXPRESSION, "The test that a record must pass.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "filter",
                        "Keeps the records for which a condition is true. One for which it is false or NULL is left out.")
                .withExample("filter: status <> 'ok' AND temp > 60")
                .takes(CONDITION)
                .written(Declaration.Form.VALUE);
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
        Condition condition = Expressions.condition(options.get(CONDITION), context.input());
        return new Plan.Stateless(context.input().schema(), (batch, output) -> {
            Failures failures = new Failures();
            boolean[] passed = condition.test(batch, failures);
            failures.reject(batch, output);
            output.emit(batch.retain(passed));
        });
    }
}
