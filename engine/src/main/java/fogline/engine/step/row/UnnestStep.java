package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Expressions;
import java.util.ArrayList;
import java.util.List;

/** Outputs one record for each element of an array. */
@AutoService(StepType.class)
public final class UnnestStep implements StepType {
    private static final Option<Scalar> FIELD =
            Option.required("field", Shapes.FIELD, "An array, or a `json` field that holds arrays.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "unnest",
                        "Outputs one record for each element of an array. The element takes the array's place, and the other fields repeat. "
                                + "An empty or NULL array gives no record; JSON that is not an array is a reject.")
                .withExample("unnest: readings")
                .takes(FIELD)
                .written(Declaration.Form.VALUE);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.allBut(options.get(FIELD).text()));
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Scalar name = options.get(FIELD);
        FieldRef field = context.input().field(name);
        if (field.index() < 0) {
            throw FlowException.alreadyReported();
        }
        Expression arrays = switch (field.type().kind()) {
            case ARRAY -> Expressions.column(field.index(), field.type());
            case JSON -> Expressions.jsonElements(field);
            default ->
                throw name.mistake("unnest needs an array or JSON, but " + name + " is of type " + field.type() + ".");
        };
        List<Field> fields = new ArrayList<>(context.input().schema().fields());
        fields.set(field.index(), new Field(field.name(), arrays.type().elementType()));
        Schema schema = context.input().schema().withFields(fields);
        return new Plan.Stateless(schema, new Unnesting(arrays, field.index(), schema));
    }
}
