package fogline.engine.step.row;

import com.google.auto.service.AutoService;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.expression.Expressions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Outputs exactly the fields that it names. */
@AutoService(StepType.class)
public final class SelectStep implements StepType {
    /** A field to output. With no expression, it is the input's field of that name. */
    private record Item(Scalar name, @Nullable Scalar expression) {}

    private static final Option<List<Item>> FIELDS = Option.required(
            "fields",
            Shapes.mapOr(
                            Shapes.mapOf(Shapes.EXPRESSION)
                                    .map(entries -> entries.stream()
                                            .map(entry -> new Item(entry.key(), entry.value()))
                                            .toList()),
                            Shapes.listOf(Shapes.FIELD.map(name -> new Item(name, null))))
                    .where(items -> !items.isEmpty(), "select needs at least one field."),
            "The fields to output, in order. An expression may use a new name that comes before it.");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "select",
                        "Outputs exactly these fields. Records keep their event time, even without the field that it came from.")
                .withExample("select: {device: device, temp_f: temp * 1.8 + 32}")
                .takes(FIELDS)
                .written(Declaration.Form.VALUE);
    }

    @Override
    public Purity purity() {
        return Purity.RECORDS;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        List<Named<Scalar>> computed = new ArrayList<>();
        for (Item item : options.get(FIELDS)) {
            if (item.expression() != null) {
                computed.add(new Named<>(item.name(), item.expression()));
            }
        }
        return StepTraits.of(new CopiedFields(computed));
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Projection.Builder projection = new Projection.Builder(context.input());
        List<Integer> outputs = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        for (Item item : options.get(FIELDS)) {
            if (item.expression() != null) {
                outputs.add(projection.compute(item.name().text(), item.expression()));
                continue;
            }
            FieldRef field = context.input().field(item.name());
            if (listed.add(field.name())) {
                outputs.add(projection.add(field.name(), Expressions.column(field.index(), field.type())));
            } else {
                context.mistakes().add(item.name().place(), "the field " + item.name() + " is listed twice.");
            }
        }
        return projection.output(outputs);
    }
}
