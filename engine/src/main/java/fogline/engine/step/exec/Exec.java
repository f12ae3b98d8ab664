package fogline.engine.step.exec;

import com.google.auto.service.AutoService;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.task.Patience;
import java.util.ArrayList;
import java.util.List;

/** The {@code exec} step. */
@AutoService(StepType.class)
public final class Exec implements StepType {
    private static final String STDOUT = "stdout";
    private static final long MOST_OUTPUT = 256L << 20;
    private static final Option<List<Scalar>> COMMAND = Option.required(
            "command",
            Shapes.listOf(Shapes.SCALAR).where(words -> !words.isEmpty(), "name a program, as in [echo, hello]."),
            "The program and its arguments. A program with no `/` in its name is looked up on the `PATH`.");
    private static final Option<List<Named<Scalar>>> ENV = Option.optional(
            "env",
            Shapes.mapOf(Shapes.SCALAR),
            "Variables for the program, beside those that Fogline itself has. A value may hold `{field}`.");
    private static final Patience.Declared PATIENCE = Patience.declare(null, 0);
    private static final Option<Long> MAX_OUTPUT = Option.withDefault(
            "max_output",
            Quantities.SIZE.where(bytes -> bytes <= MOST_OUTPUT, "the most is 256MiB."),
            "1MiB",
            "A program that prints more than this on standard output is killed, and has failed.");

    @Override
    public Declaration declaration() {
        return Declaration.of("exec", """
                        Runs a program for each record, and adds `stdout`: what it printed, as UTF-8 text without the \
                        last line break. That replaces a field of the same name. Programs run side by side, and \
                        records keep their order. If one exits with a status other than 0, its record is a reject. \
                        One that cannot be started ends the run. After a crash, a program may run again for the same \
                        record, with the same `FOGLINE_RECORD_ID` in its environment. `FOGLINE_ATTEMPT` counts from 1.

                        There is no shell: an argument that holds `{field}` stays one argument, whatever the value, \
                        and NULL gives `null`. Braces around anything but a name, or within the value of a variable, are plain text, and `{{name}}` gives \
                        `{name}`. Whatever a program has started is killed when it ends, and when Fogline does.""")
                .withExample("exec: [convert, \"{photo}\", -resize, 25%, \"small/{id}.jpg\"]")
                .written(Declaration.Form.MAP_OR_VALUE)
                .takes(COMMAND, ENV)
                .takes(Surroundings.OPTIONS)
                .takes(PATIENCE.options())
                .takes(MAX_OUTPUT);
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.allBut(STDOUT));
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Input input = context.input();
        Command command = new Command(
                options.get(COMMAND), options.find(ENV).orElse(List.of()), new Surroundings(options, context), input);
        List<Field> fields = new ArrayList<>(input.schema().fields());
        fields.removeIf(field -> field.name().equals(STDOUT));
        int earlier = input.schema().names().indexOf(STDOUT);
        int stdout = earlier >= 0 ? earlier : fields.size();
        fields.add(stdout, new Field(STDOUT, Type.STRING));
        Schema schema = input.schema().withFields(fields);
        int mostOutput = options.get(MAX_OUTPUT).intValue();
        return new Plan.Pooled(
                schema, PATIENCE.read(options), () -> new Executing(schema, stdout, command, mostOutput));
    }
}
