package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import java.util.List;

/** Adds or replaces fields. */
@AutoService(StepType.class)
public final class SetStep implements StepType {
    private static final Option<List<Named<Scalar>>> FIELDS = Option.required(
            "fields",
            Shapes.mapOf(Shapes.EXPRESSION),
            "The fields to compute. An expression sees the record as it came in, and any new name that comes before it.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "set",
                        "Adds or replaces fields. A replaced field keeps its place, and new ones come last. Event time does not change.")
                .withExample("set: {temp_f: temp * 1.8 + 32, hot: temp_f > 140, unit: \"'F'\"}")
                .takes(FIELDS)
                .written(Declaration.Form.VALUE);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(new CopiedFields(options.get(FIELDS)));
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Schema schema = context.input().schema();
        Projection.Builder projection = new Projection.Builder(context.input());
        List<Integer> outputs = projection.inputFields();
        for (Named<Scalar> entry : options.get(FIELDS)) {
            int replaced = schema.indexOf(entry.name());
            if (replaced < 0) {
                outputs.add(projection.compute(entry.name(), entry.value()));
            } else if (outputs.get(replaced) == replaced) {
                outputs.set(replaced, projection.compute(schema.field(replaced).name(), entry.value()));
            } else {
                context.mistakes()
                        .add(
                                entry.key().place(),
                                "the field " + entry.key() + " is set twice. Letter case does not tell names apart.");
            }
        }
        return projection.output(outputs);
    }
}
