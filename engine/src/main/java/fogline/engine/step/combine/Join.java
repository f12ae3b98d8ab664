package fogline.engine.step.combine;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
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
import fogline.api.step.Trait;
import fogline.engine.state.Keys;
import java.util.List;

/** The {@code join} step. */
@AutoService(StepType.class)
public final class Join implements StepType {
    private static final Option<List<Scalar>> BY = Keys.by(
            "The fields that must be equal in both inputs. As in SQL, NULL matches nothing. Without it, records are"
                    + " matched by time alone.");
    private static final Option<Long> WITHIN =
            Option.required("within", Quantities.DURATION, "How far apart the times of two records may be, at most.");
    private static final Option<String> KEEP = Option.withDefault(
            "keep",
            Shapes.choice(List.of("matched", "left")),
            "matched",
            "With `left`, a record of the first input that finds no match is output too, with NULLs for the second.");

    /**
     * What a checked join does.
     *
     * @param inputs the left and the right
     * @param rightFields the fields of the right that follow those of the left in the output
     */
    record Terms(
            Schema schema, List<Schema> inputs, List<Keys> keys, int[] rightFields, long within, boolean keepsLeft) {}

    @Override
    public Declaration declaration() {
        return Declaration.of("join", """
                        Pairs the records of two inputs that have the same key and are close in time. \
                        Every such pair is output, with the event time of its first input's record, in the order in \
                        which pairs become complete. A record that is further out of order than its input's \
                        `lateness` allows is late.

                        The output has the fields of the first input, then those of the second other than the key. \
                        One whose name is taken becomes `STEP_FIELD`, after the step that it came from.""")
                .withExample("from: [temperatures, pressures]\njoin: {by: [device], within: 5s, keep: left}")
                .takes(BY, WITHIN, KEEP);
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
        return StepTraits.of(Lineage.UNKNOWN, Trait.IGNORES_ARRIVAL_ORDER);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        List<Input> inputs = context.inputs();
        if (inputs.size() != 2) {
            throw new FlowException(
                    options.place(),
                    "a join takes two inputs, and step \"" + context.name() + "\" has " + inputs.size()
                            + ". Name them as \"from: [FIRST, SECOND]\".");
        }
        inputs.forEach(input -> input.time(options.place()));
        List<Keys> keys = inputs.stream().map(input -> Keys.of(options, input)).toList();
        JoinedFields fields = JoinedFields.of(inputs, keys, options.place(BY));
        int[] rightFields = fields.members().stream()
                .filter(member -> member.input() == 1)
                .mapToInt(JoinedFields.Member::index)
                .toArray();
        Terms terms = new Terms(
                context.input().schema().withFields(fields.fields()),
                inputs.stream().map(Input::schema).toList(),
                keys,
                rightFields,
                options.get(WITHIN),
                options.get(KEEP).equals("left"));
        Scratch scratch = new Scratch(context.scratch(), Scratch.MEMORY_BYTES / inputs.size());
        return new Plan.Combining(
                terms.schema(), keys.stream().map(Keys::refs).toList(), () -> new IntervalJoin(terms, scratch));
    }
}
