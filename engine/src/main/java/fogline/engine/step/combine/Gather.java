package fogline.engine.step.combine;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Junction;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import fogline.engine.state.Keys;
import fogline.engine.step.combine.JoinedFields.Member;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The {@code gather} step. */
@AutoService(StepType.class)
public final class Gather implements StepType {
    static final String HOW_TO_HOLD_LESS =
            "It keeps each set until it is complete. Set or shorten \"within\", and check that the inputs have the same keys in \"by\".";

    private static final Option<List<Scalar>> BY = Keys.by(
            "The fields that the records of a set share, such as the name of a run. NULL is a value like any other."
                    + " Without it, the first records of all inputs are a set, then the second, and so on.");
    private static final Option<Long> WITHIN = Option.optional(
            "within",
            Quantities.DURATION,
            "How far apart the event times of a set's records may be, at most. Without it, or where the inputs have no"
                    + " event time, a set waits until the end of input.");
    private static final Option<List<Scalar>> FIELDS = Option.optional(
            "fields",
            Shapes.listOf(Shapes.FIELD),
            "The fields to output after the key, by the names that they would have. Without it, all of them.");

    /**
     * What a checked gather does.
     *
     * @param members where each field of the schema comes from
     */
    record Terms(Schema schema, List<Member> members, List<Input> inputs, List<Keys> keys, OptionalLong within) {}

    @Override
    public Declaration declaration() {
        return Declaration.of("gather", """
                        Waits for one record from every input with the same key, and joins them. Each record joins \
                        the oldest set that lacks its input. A set that is still incomplete after `within`, or at \
                        the end of input, is one reject, which holds the records that did come. On live input, a \
                        set is output as soon as it is complete. Its event time is that of its newest record.

                        The output has the fields of the first input, then those of each other one but the key. One \
                        whose name is taken becomes `STEP_FIELD`, after the step that it came from.""")
                .withExample("from: [weighed, scanned, labelled]\ngather: {by: [parcel], within: 10m}")
                .takes(BY, WITHIN, FIELDS);
    }

    @Override
    public boolean takesSeveralInputs() {
        return true;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.UNKNOWN, Trait.MAKES_A_PROCESS, Trait.SETTLES_TIES_BY_ORDER)
                .and(Trait.IGNORES_LATENESS, !options.has(WITHIN))
                .and(Trait.IGNORES_ARRIVAL_ORDER, context.inputs().size() > 1);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        List<Input> inputs = context.inputs();
        List<Keys> keys = inputs.stream().map(input -> Keys.of(options, input)).toList();
        JoinedFields all = JoinedFields.of(inputs, keys, options.place(BY));
        JoinedFields kept = options.find(FIELDS)
                .map(names -> chosen(all, keys.get(0), names, context))
                .orElse(all);
        long timed =
                inputs.stream().filter(input -> input.schema().time() != null).count();
        OptionalLong within = OptionalLong.empty();
        if (options.has(WITHIN) && timed > 0) {
            inputs.forEach(input -> input.time(options.place(WITHIN)));
            within = OptionalLong.of(options.get(WITHIN));
        }
        Schema schema = new Schema(
                kept.fields(), timed == inputs.size() ? context.input().schema().time() : null);
        Terms terms = new Terms(schema, kept.members(), inputs, keys, within);
        return new Plan.Combining(schema, keys.stream().map(Keys::refs).toList(), junction(terms, context));
    }

    /** Finite inputs are first put in an order that does not depend on how they interleave. */
    private static Supplier<Junction> junction(Terms terms, StepContext context) {
        if (terms.inputs().stream().anyMatch(Input::isLive)) {
            return () -> new LiveGather(terms);
        }
        if (terms.within().isEmpty()) {
            return () -> new LockstepGather(terms);
        }
        Scratch scratch = new Scratch(
                context.scratch(), Scratch.MEMORY_BYTES / terms.inputs().size());
        return () -> new AlignedGather(terms, scratch);
    }

    private static JoinedFields chosen(JoinedFields all, Keys keys, List<Scalar> names, StepContext context) {
        Input joined =
                new Input(context.name(), context.name(), new Schema(all.fields(), null), false, context.mistakes());
        // The first input's fields lead, so its keys are in the same places here.
        return new JoinedFields(Stream.concat(keys.refs().stream(), Keys.distinctFields(names, joined).stream())
                .map(field -> field.index() < 0
                        ? new Member(field.field(), 0, -1)
                        : all.members().get(field.index()))
                .distinct()
                .toList());
    }
}
