package fogline.engine.step.keyed;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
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

/** The {@code silence} step. */
@AutoService(StepType.class)
public final class Silence implements StepType {
    private static final Option<Long> AFTER = Option.required(
            "after",
            Quantities.POSITIVE_DURATION,
            "How long a key must send nothing, in event time. A gap of exactly this length counts.");

    @Override
    public Declaration declaration() {
        return Declaration.of("silence", """
                        Outputs a key and its `last_seen` time once it has sent nothing for a while. \
                        Each gap is reported once, in order of time, and its event time is `last_seen` plus `after`.

                        It finds the gaps in finite input too, in whatever order the records come. The end of input \
                        is no silence: a key is reported there only if other records went on for long enough \
                        without it. A record is late if `after` has already passed since its time.""")
                .withExample("silence: {by: [device], after: 5m}")
                .takes(Keys.BY, AFTER);
    }

    @Override
    public Purity purity() {
        return Purity.WATERMARKS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.KEY_FIELDS, Trait.EMITS_BY_TIME, Trait.IGNORES_ARRIVAL_ORDER);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        TimeAxis axis = input.time(options.place());
        Schema schema = new OutputFields(keys.fields(), options, context)
                .add("last_seen", axis.type())
                .schema();
        long after = options.get(AFTER);
        // Where finite input ends depends on the records of every key, so one operator must see them all.
        Keys spread = input.isLive() ? keys : new Keys(List.of());
        return new Plan.Stateful(schema, spread.refs(), () -> new GapFinder(schema, axis, keys, spread, after));
    }
}
