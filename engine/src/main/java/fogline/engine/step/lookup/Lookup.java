package fogline.engine.step.lookup;

import com.google.auto.service.AutoService;
import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Holder;
import fogline.api.step.Input;
import fogline.api.step.Lineage;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Transform;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.endpoint.FieldDeclarations;
import fogline.engine.state.Keys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds to each record the fields of the table's row with the same key. */
@AutoService(StepType.class)
public final class Lookup implements StepType {
    public static final Option<String> PREFIX = Option.optional(
            "prefix",
            Shapes.TEXT.where(prefix -> !prefix.isBlank(), "a prefix cannot be empty."),
            "What stands before the name of a field whose name is taken, in place of `STEP_`.");

    private static final Declaration DECLARATION = Declaration.of(
                    "lookup",
                    "Adds the fields of a table's row with the same key. The table is held in memory, and read again when its file changes."
                            + " A miss, or a NULL key, gives NULLs. A field whose name is taken becomes `STEP_FIELD`."
                            + " A row that cannot be read, or that repeats a key, is a reject. It also takes the options of its format.")
            .withExample(
                    "lookup: {uri: devices.csv, fields: {device: string, line: string, limit: double}, by: [device]}\n")
            .takes(Endpoints.URI, Endpoints.FORMAT, FieldDeclarations.FIELDS, Keys.BY, PREFIX);

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Declaration declarationFor(Setting written) {
        return Endpoints.installed().declarationFor(DECLARATION, Endpoints.Direction.READ, written);
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.ALL_FIELDS);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Endpoints.Resolved table = Endpoints.installed().resolve(options, Endpoints.Direction.READ);
        SourcePlan source =
                table.connector().source(table.endpoint(), FieldDeclarations.read(options, context.mistakes()));
        Scalar uri = table.endpoint().uri();
        if (source.isLive() || uri.text().equals("-")) {
            throw uri.mistake("a table must be a file, which can be read to its end and read again.");
        }
        Input input = context.input();
        Keys keys = Keys.of(options, input);
        Schema tableSchema = new Schema(source.fields(), null);
        Keys tableKeys = tableKeys(keys, tableSchema, options, context.mistakes());
        List<Field> fields = new ArrayList<>(input.schema().fields());
        int[] added = LookupTable.fieldsBeside(tableKeys, tableSchema);
        for (int position : added) {
            Field field = tableSchema.field(position);
            String name = field.name();
            while (new Schema(fields, null).indexOf(name) >= 0) {
                name = options.find(PREFIX).orElse(context.name() + "_") + name;
            }
            fields.add(new Field(name, field.type()));
        }
        Schema schema = input.schema().withFields(fields);
        WatchedTable watched = new WatchedTable(source, tableKeys);
        return new Plan.Stateless(schema, new Transform() {
            @Override
            public List<Path> files() {
                return Stream.of(uri.path()).filter(Files::exists).toList();
            }

            @Override
            public Optional<Holder> holder() {
                return Optional.of(watched);
            }

            @Override
            public void process(Batch batch, Output output) {
                Batch found = watched.current(output).rowsFor(keys.in(batch), batch.size());
                Column[] columns = Arrays.copyOf(batch.columns(), schema.size());
                System.arraycopy(found.columns(), 0, columns, input.schema().size(), added.length);
                output.emit(batch.withColumns(schema, columns));
            }
        });
    }

    private static Keys tableKeys(Keys keys, Schema table, Options options, Mistakes mistakes) {
        List<FieldRef> refs = new ArrayList<>();
        for (FieldRef key : keys.refs()) {
            int index = table.indexOf(key.name());
            if (key.type().equals(Type.NULL)) {
                continue;
            }
            if (index < 0 || !table.field(index).type().equals(key.type())) {
                mistakes.add(
                        options.place(Keys.BY),
                        "the table needs the key too. Declare \"" + key.field()
                                + "\" in its \"fields\", with \"from\" if its column has another name.");
            } else {
                refs.add(new FieldRef(index, table.field(index)));
            }
        }
        return new Keys(refs);
    }
}
