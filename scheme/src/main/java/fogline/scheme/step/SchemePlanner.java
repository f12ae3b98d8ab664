package fogline.scheme.step;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.engine.state.Keys;
import fogline.scheme.compile.SchemeTexts;
import fogline.scheme.step.StepField.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compiles a step's scheme, and fits it to its input. */
record SchemePlanner(Options options, StepContext context) {
    Plan plan() {
        Scalar named = options.get(SchemeStep.FILE);
        CompiledStep step = compiled(named);
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        List<FieldRef> sources = step.shape.fields(Role.INPUT).stream()
                .map(field -> source(field, named))
                .toList();
        List<Field> fields = new ArrayList<>(input.schema().fields());
        for (StepField field : step.shape.written()) {
            int replaced = new Schema(fields, null).indexOf(field.name());
            if (replaced < 0) {
                fields.add(new Field(field.name(), field.type()));
            } else {
                fields.set(replaced, new Field(fields.get(replaced).name(), field.type()));
            }
        }
        Schema schema = input.schema().withFields(fields);
        if (step.shape.fields(Role.KEPT).isEmpty()) {
            return new Plan.Stateless(
                    schema,
                    (batch, output) ->
                            new Driver(step, sources, schema).process(batch, new int[batch.size()], List.of(), output));
        }
        return new Plan.Stateful(
                schema, keys.refs(), () -> new KeptValues(step, new Driver(step, sources, schema), keys));
    }

    private FieldRef source(StepField field, Scalar scheme) {
        FieldRef source = context.input().field(field.name(), scheme.place());
        if (!Cells.canRead(source.type(), field.type())) {
            context.mistakes()
                    .add(
                            scheme.place(),
                            "line " + field.place().line() + " of the scheme reads \"" + field.name() + "\" as "
                                    + field.declared() + ", and in the flow it is a " + source.type()
                                    + ". Change one of them.");
        }
        return source;
    }

    /** A scheme's own mistakes are shown inside one of the flow, each with its line. */
    private CompiledStep compiled(Scalar named) {
        StepTexts read = StepTexts.read(options);
        SchemeTexts texts = read.texts();
        try {
            Optional<StepCache> cache = StepCache.usual();
            Optional<StepClasses> known = cache.flatMap(kept -> kept.find(texts.whole()));
            StepClasses classes = known.isPresent()
                    ? known.get()
                    : StepClasses.compile(named.written(), read.scheme(), texts.library());
            cache.filter(kept -> known.isEmpty()).ifPresent(kept -> kept.keep(texts.whole(), classes));
            return new CompiledStep(classes);
        } catch (IOException e) {
            throw StepTexts.cannotUse(named, e);
        } catch (FlowException e) {
            throw named.mistake("the scheme " + named + " has a mistake:\n"
                    + texts.show(e.mistakes()).indent(2).stripTrailing());
        }
    }
}
