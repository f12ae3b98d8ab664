package fogline.engine.step.keyed;

import com.google.auto.service.AutoService;
import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import fogline.engine.state.Keys;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code dedupe} step. */
@AutoService(StepType.class)
public final class Dedupe implements StepType {
    private static final Option<List<Scalar>> BY = Keys.by(
            "The fields that make two records the same; NULL equals NULL. Without it, every field must be equal.");
    private static final Option<Long> WITHIN = Option.optional(
            "within",
            Quantities.DURATION,
            "A record is a repeat only if its time is at most this far from that of a record that was kept. One that"
                    + " is more than this behind the newest time, less `lateness`, is late."
                    + " Without it, every key is remembered for good.");
    private static final Option<String> REPEATS = Option.withDefault(
            "repeats",
            Shapes.choice(List.of("drop", "reject")),
            "drop",
            "With `reject`, a repeat is a mistake in the input, and goes to the rejects.");

    /** What becomes of a repeat. */
    interface Repeats {
        void take(Batch batch, int row, Output output);
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "dedupe", "Keeps a key's first record and drops its repeats, taking records as they arrive.")
                .withExample("dedupe: {by: [device, frame_counter], within: 1m}")
                .takes(BY, WITHIN, REPEATS);
    }

    @Override
    public Purity purity() {
        return Purity.WATERMARKS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        // A repeat that is refused is a run of its own, which fails.
        return StepTraits.of(Lineage.ALL_FIELDS, Trait.CONTINUES_RUNS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Schema schema = input.schema();
        Keys keys = options.has(BY)
                ? Keys.of(options, input)
                : new Keys(
                        IntStream.range(0, schema.size()).mapToObj(input::field).toList());
        Repeats repeats = options.get(REPEATS).equals("reject")
                ? (batch, row, output) -> output.reject(batch, row, "repeated: an earlier record has the same key")
                : (batch, row, output) -> {};
        if (!options.has(WITHIN)) {
            return new Plan.Stateful(schema, keys.refs(), () -> new FirstRecords(keys, repeats));
        }
        long within = options.get(WITHIN);
        input.time(options.place(WITHIN));
        return new Plan.Stateful(schema, keys.refs(), () -> new SpacedRecords(keys, within, repeats));
    }
}
