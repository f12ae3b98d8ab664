package fogline.engine.step.window;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Operator;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import fogline.engine.state.Keys;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Groups records into windows, and outputs aggregates for each window and key. */
@AutoService(StepType.class)
public final class WindowStep implements StepType {
    private static final Pattern FIRST_OR_LAST = Pattern.compile("(?i)\\b(first|last)\\s*\\(");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "window",
                        "Sums up records by windows of time, by sessions, or so many at a time. For each window and key"
                                + " that has records, it outputs `window_start` and `window_end` (of the time field's"
                                + " type), the `by` fields, and then those of `compute`. Windows are output as they"
                                + " close, and those that close together in the order in which their first records"
                                + " arrived. A record whose window has closed is a reject; if windows overlap, it still"
                                + " counts in those that are open. For later steps, a result's time is the last instant"
                                + " of its window, so minutes can be summed up into hours.")
                .withExample("""
                        window:
                          by: [device]
                          size: 1m
                          compute:
                            n: count(*)
                            swing: max(temp) - min(temp)
                            faults: count(*) FILTER (WHERE status <> 'ok')
                        """)
                .takes(
                        Keys.BY,
                        WindowOptions.SIZE,
                        WindowOptions.EVERY,
                        WindowOptions.GAP,
                        WindowOptions.COUNT,
                        WindowOptions.ZONE,
                        WindowOptions.OFFSET,
                        WindowOptions.COMPUTE,
                        WindowOptions.STAGE,
                        WindowOptions.FIELDS);
    }

    @Override
    public Purity purity() {
        return Purity.WATERMARKS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        boolean takesFirstOrLast = options.get(WindowOptions.COMPUTE).stream()
                .anyMatch(entry -> FIRST_OR_LAST.matcher(entry.value().text()).find());
        return StepTraits.of(Lineage.KEY_FIELDS, Trait.EMITS_BY_TIME)
                .and(Trait.TIME_WINDOWS, options.has(WindowOptions.SIZE))
                .and(Trait.IGNORES_ARRIVAL_ORDER, !options.has(WindowOptions.COUNT))
                .and(Trait.SETTLES_TIES_BY_ORDER, takesFirstOrLast);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        WindowPlan plan = new WindowPlanner(options, context.name(), input).plan();
        WindowKinds kinds = new WindowKinds(options, plan, input);
        Supplier<Operator> operator = context.mistakes().attempt(kinds::choose).orElse(() -> {
            throw FlowException.alreadyReported();
        });
        return new Plan.Stateful(plan.schema(), plan.keys().refs(), operator, kinds.folder());
    }
}
