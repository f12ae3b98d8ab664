package fogline.engine.step.custom;

import fogline.api.function.RecordFunction;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Setting;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import java.util.List;
import java.util.stream.IntStream;

/** A {@code java} step whose class has been found. */
record CustomStep(Declaration declaration, UserClass code) implements StepType {
    @Override
    public boolean takesSeveralInputs() {
        return code.is(StepType.class)
                && code.checking(() -> code.create(StepType.class).takesSeveralInputs());
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Setting own = options.find(JavaStep.OPTIONS).orElse(new Setting.Mapping(List.of(), options.place()));
        return code.checking(() ->
                code.is(StepType.class) ? planBatches(own, options, context) : planRecords(own, options, context));
    }

    private Plan planRecords(Setting own, Options options, StepContext context) {
        Input input = context.input();
        // It may ask for any field by name.
        IntStream.range(0, input.schema().size()).forEach(input::field);
        FunctionSetup declared = new FunctionSetup(code, input, own, context.mistakes());
        code.create(RecordFunction.class).declare(declared);
        FieldPositions positions = declared.finish();
        return new Plan.Pooled(positions.output(), JavaStep.PATIENCE.read(options), () -> {
            FunctionSetup again = new FunctionSetup(code, input, own, new Mistakes());
            return Applying.open(code, again, positions);
        });
    }

    private Plan planBatches(Setting own, Options options, StepContext context) {
        for (Option<?> option : JavaStep.PATIENCE.options()) {
            if (options.has(option)) {
                context.mistakes()
                        .add(
                                options.place(option),
                                "\"" + option.name() + "\" is for a RecordFunction, and " + code + " is a StepType.");
            }
        }
        StepType type = code.create(StepType.class);
        Plan plan = type.plan(type.declarationFor(own).read(own, context.mistakes()), context);
        return plan instanceof Plan.Stateless stateless
                ? new Plan.Stateless(plan.schema(), plan.branches(), new GuardedTransform(code, stateless.transform()))
                : plan;
    }
}
