package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import java.util.List;

/** Removes fields. */
@AutoService(StepType.class)
public final class DropStep implements StepType {
    private static final Option<List<Scalar>> FIELDS =
            Option.required("fields", Shapes.listOf(Shapes.FIELD), "The fields to remove.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "drop",
                        "Removes fields. Records keep their event time, even without the field that it came from.")
                .withExample("drop: [firmware, status]")
                .takes(FIELDS)
                .written(Declaration.Form.VALUE);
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
        Projection.Builder projection = new Projection.Builder(input);
        List<Integer> outputs = projection.inputFields();
        for (Scalar name : options.get(FIELDS)) {
            // A look-up would have the field decoded for nothing, so it serves only to report a missing one.
            int index = input.schema().indexOf(name.text());
            outputs.remove(Integer.valueOf(index < 0 ? input.field(name).index() : index));
        }
        if (outputs.isEmpty()) {
            throw new FlowException(options.place(), "this drops every field. Keep at least one.");
        }
        return projection.output(outputs);
    }
}
