package fogline.engine.step.keyed;

import com.google.auto.service.AutoService;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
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
import java.util.Arrays;
import java.util.List;

/** The {@code changes} step. */
@AutoService(StepType.class)
public final class Changes implements StepType {
    static final String CHANGED = "changed";
    static final String PREVIOUS = "previous_";
    static final Type NAMES = Type.arrayOf(Type.STRING);

    private static final Shape<Double> AMOUNT =
            Quantities.DECIMAL.where(amount -> amount >= 0, "a deadband cannot be negative.");
    private static final Option<List<Scalar>> WATCH = Option.required(
            "watch",
            Shapes.listOf(Shapes.FIELD).where(names -> !names.isEmpty(), "name at least one field to watch."),
            "The fields whose changes count.");
    private static final Option<Deadbands> DEADBAND = Option.optional(
            "deadband",
            Shapes.mapOr(
                    Shapes.mapOf(AMOUNT).map(each -> new Deadbands(0, each)),
                    AMOUNT.map(all -> new Deadbands(all, List.of()))),
            "The least difference that counts as a change: one for all watched numbers, or a map with one for each."
                    + " It is measured from the field's last reported value, so a slow drift is reported too.");

    private record Deadbands(double all, List<Named<Double>> each) {}

    @Override
    public Declaration declaration() {
        return Declaration.of("changes", """
                        Passes a record on when a watched field differs from its last reported value for that key. \
                        A field's first value only sets the baseline, and NULL is no reading, so it changes nothing. \
                        Records are taken as they arrive.

                        It adds `changed`, the names of the fields that changed, and for each watched field \
                        `previous_FIELD`, its baseline before this record.""")
                .withExample("changes: {by: [device], watch: [valve, temp], deadband: 0.5}")
                .takes(Keys.BY, WATCH, DEADBAND);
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
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        List<FieldRef> watched = Keys.distinctFields(options.get(WATCH), input);
        double[] deadbands = new double[watched.size()];
        options.find(DEADBAND).ifPresent(given -> fill(deadbands, given, watched, options, input.mistakes()));

        OutputFields fields = new OutputFields(input.schema().fields(), options, context).add(CHANGED, NAMES);
        for (FieldRef field : watched) {
            fields.add(PREVIOUS + field.name(), field.type());
            if (keys.refs().stream().anyMatch(key -> key.index() == field.index() && key.index() >= 0)) {
                input.mistakes()
                        .add(
                                options.place(WATCH),
                                "\"" + field.name() + "\" is part of the key, so it never changes within one key."
                                        + " Remove it from \"by\" or from \"watch\".");
            }
        }
        Schema schema = fields.schema();
        return new Plan.Stateful(schema, keys.refs(), () -> new ChangeDetector(schema, keys, watched, deadbands));
    }

    private static void fill(
            double[] deadbands, Deadbands given, List<FieldRef> watched, Options options, Mistakes mistakes) {
        Arrays.fill(deadbands, given.all());
        if (given.all() > 0 && watched.stream().noneMatch(Changes::takesDeadband)) {
            mistakes.add(options.place(DEADBAND), "a deadband applies to numbers, and no watched field is one.");
        }
        List<String> names = watched.stream().map(FieldRef::name).toList();
        for (Named<Double> entry : given.each()) {
            int index = Names.indexOf(names, entry.name());
            Scalar name = entry.key();
            if (index < 0) {
                mistakes.add(name.place(), name + " is not watched. " + Names.hint(entry.name(), names));
            } else if (takesDeadband(watched.get(index))) {
                deadbands[index] = entry.value();
            } else {
                Type type = watched.get(index).type();
                mistakes.add(name.place(), "a deadband applies to numbers, and " + name + " is of type " + type + ".");
            }
        }
    }

    private static boolean takesDeadband(FieldRef field) {
        return field.type().isNumber() || field.type().equals(Type.NULL);
    }
}
