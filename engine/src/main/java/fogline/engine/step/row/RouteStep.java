package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.data.Batch;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Lineage;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.expression.Condition;
import fogline.engine.expression.Expressions;
import fogline.engine.expression.Failures;
import java.util.Arrays;
import java.util.List;

/** Sends each record down the first branch whose condition is true. */
@AutoService(StepType.class)
public final class RouteStep implements StepType {
    private static final Option<List<Named<Scalar>>> BRANCHES = Option.required(
            "branches",
            Shapes.mapOf(Shapes.EXPRESSION).where(branches -> !branches.isEmpty(), "route needs at least one branch."),
            "Each branch's name and condition, in the order in which they are tried.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "route",
                        "Sends each record down the first branch whose condition is true. Read a branch with `from: STEP.BRANCH`. "
                                + "A record that fits none is left out, so end with `true` to catch the rest.")
                .withExample("route: {hot: temp > 60, cold: temp < 5, rest: true}")
                .takes(BRANCHES)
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
        List<Named<Scalar>> branches = options.get(BRANCHES);
        List<Condition> conditions = branches.stream()
                .map(branch -> Expressions.condition(branch.value(), context.input()))
                .toList();
        return new Plan.Stateless(
                context.input().schema(),
                branches.stream().map(Named::name).toList(),
                (batch, output) -> route(conditions, batch, output));
    }

    private static void route(List<Condition> conditions, Batch batch, Output output) {
        boolean[] waiting = new boolean[batch.size()];
        Arrays.fill(waiting, true);
        Failures failures = new Failures();
        for (int branch = 0; branch < conditions.size(); branch++) {
            boolean[] passed = conditions.get(branch).test(batch, failures.onlyFor(waiting));
            boolean[] taken = new boolean[waiting.length];
            for (int row = 0; row < taken.length; row++) {
                taken[row] = waiting[row] && passed[row];
                waiting[row] &= !passed[row];
            }
            output.emit(branch, batch.retain(taken));
        }
        failures.reject(batch, output);
    }
}
