package fogline.engine.step.keyed;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.state.Keys;
import java.util.ArrayList;
import java.util.List;

/** The {@code correlate} step. */
@AutoService(StepType.class)
public final class Correlate implements StepType {
    private static final Option<List<Named<List<Scalar>>>> PAIRS = Option.required(
            "pairs",
            Shapes.mapOf(Shapes.listOf(Shapes.FIELD)
                            .where(pair -> pair.size() == 2, "a pair is two fields, written as [CAUSE, EFFECT]."))
                    .where(pairs -> !pairs.isEmpty(), "name at least one pair."),
            "A name for each pair of fields, as `NAME: [CAUSE, EFFECT]`. All the fields must be of one type, and"
                    + " watched by the `changes` step.");

    /** Two fields, the second of which follows the first. */
    record Pair(String name, FieldRef cause, FieldRef effect) {}

    @Override
    public Declaration declaration() {
        return Declaration.of("correlate", """
                        Times how long one field takes to follow another. It reads the output of `changes`.

                        When EFFECT changes to a value that CAUSE changed to in an earlier record, it outputs the \
                        `by` fields, `pair`, `edge` (that value), `cause_time` (of the last such change to arrive), \
                        `effect_time` and `delay_ms` (a double). It remembers one time for each value that a cause \
                        has had, so it suits switches and states rather than measurements.""")
                .withExample("correlate: {by: [machine], pairs: {clamp: [clamp_command, clamp_closed]}}")
                .takes(Keys.BY, PAIRS);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.KEY_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        TimeAxis axis = input.time(options.place());
        FieldRef changed = changedField(options, context);
        List<Pair> pairs = new ArrayList<>();
        Type edge = Type.NULL;
        for (Named<List<Scalar>> pair : options.get(PAIRS)) {
            List<FieldRef> both = input.fields(pair.value());
            for (int i = 0; i < both.size(); i++) {
                edge = edge.equals(Type.NULL) ? both.get(i).type() : edge;
                check(both.get(i), pair.value().get(i), edge, input);
            }
            pairs.add(new Pair(pair.name(), both.get(0), both.get(1)));
        }
        Schema schema = new OutputFields(keys.fields(), options, context)
                .add("pair", Type.STRING)
                .add("edge", edge)
                .add("cause_time", axis.type())
                .add("effect_time", axis.type())
                .add("delay_ms", Type.DOUBLE)
                .schema();
        return new Plan.Stateful(schema, keys.refs(), () -> new DelayFinder(schema, axis, keys, changed, pairs));
    }

    private static FieldRef changedField(Options options, StepContext context) {
        Input input = context.input();
        int index = input.schema().indexOf(Changes.CHANGED);
        if (index >= 0 && input.schema().field(index).type().equals(Changes.NAMES)) {
            return input.field(index);
        }
        input.mistakes()
                .add(
                        options.place(),
                        "step \"" + context.name() + "\" needs the field \"changed\" that a changes step adds, and \""
                                + input.name() + "\" does not give it. Put a changes step before this one.");
        return new FieldRef(-1, new Field(Changes.CHANGED, Type.NULL));
    }

    private static void check(FieldRef field, Scalar written, Type edge, Input input) {
        if (field.type().equals(Type.NULL)) {
            return;
        }
        List<String> names = input.schema().names();
        // The previous_ fields show what is watched, unless a step in between has dropped them.
        boolean showsWatched = names.stream().anyMatch(name -> name.startsWith(Changes.PREVIOUS));
        if (showsWatched && !names.contains(Changes.PREVIOUS + field.name())) {
            input.mistakes()
                    .add(
                            written.place(),
                            written + " is not watched: there is no field \"" + Changes.PREVIOUS + field.name()
                                    + "\". Add it to \"watch\" in the changes step.");
        } else if (!field.type().equals(edge)) {
            input.mistakes()
                    .add(
                            written.place(),
                            written + " is of type " + field.type() + ", and the fields before it of type " + edge
                                    + ". Cast it before the changes step, or use one correlate step for each type.");
        }
    }
}
