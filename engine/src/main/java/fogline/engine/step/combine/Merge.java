package fogline.engine.step.combine;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import java.util.Collections;
import java.util.List;

/** The {@code merge} step. */
@AutoService(StepType.class)
public final class Merge implements StepType {
    static final String HOW_TO_HOLD_LESS =
            "Some of the records that wait for their turn stay in memory, so select fewer fields before it.";

    private static final Option<Boolean> ALIGN = Option.withDefault(
            "align",
            Shapes.FLAG,
            "false",
            "Whether to order the records by time; equal times keep the order of `from`, then of arrival. A record"
                    + " that is further out of order than its input's `lateness` allows is late. With one input, this"
                    + " sorts it.");

    @Override
    public Declaration declaration() {
        return Declaration.of("merge", """
                        Outputs all its inputs as one stream. Finite inputs come one after another, in the order of \
                        `from`, and live ones as they arrive. Records that must wait go to disk once they are many. Time stands still \
                        until finite inputs have ended, so later windows close only then; with `align`, it moves on.

                        The output has every field of every input, NULL where an input lacks it. Fields of the same \
                        name must be of the same type.""")
                .withExample("from: [indoor, outdoor]\nmerge: {align: true}")
                .takes(ALIGN);
    }

    @Override
    public boolean takesSeveralInputs() {
        return true;
    }

    @Override
    public Purity purity() {
        return Purity.WATERMARKS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return options.get(ALIGN)
                ? StepTraits.of(Lineage.ALL_FIELDS, Trait.ALIGNS_INPUTS, Trait.IGNORES_ARRIVAL_ORDER)
                : StepTraits.of(Lineage.ALL_FIELDS, Trait.FORGETFUL);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        List<Input> inputs = context.inputs();
        boolean align = options.get(ALIGN);
        if (inputs.size() == 1 && !align) {
            return new Plan.Stateless(context.input().schema(), (batch, output) -> output.emit(batch));
        }
        if (align) {
            inputs.forEach(input -> input.time(options.place(ALIGN)));
        }
        Union union = Union.of(inputs, options.place());
        List<Boolean> live = inputs.stream().map(Input::isLive).toList();
        Scratch scratch = new Scratch(context.scratch(), Scratch.MEMORY_BYTES / inputs.size());
        return new Plan.Combining(
                union.schema(),
                Collections.nCopies(inputs.size(), List.of()),
                () -> align ? new AlignedMerge(union, scratch) : new SequentialMerge(union, live, scratch));
    }
}
