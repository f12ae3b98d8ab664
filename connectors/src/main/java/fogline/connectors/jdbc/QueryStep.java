package fogline.connectors.jdbc;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.option.Declaration;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.api.step.Trait;
import fogline.engine.endpoint.FieldDeclarations;
import java.net.URI;
import java.util.List;

/** Runs an SQL statement for each record, and outputs its rows. */
@AutoService(StepType.class)
public final class QueryStep implements StepType {
    private static final Option<Scalar> URI = Option.required(
            "uri",
            Shapes.SCALAR.named("URI"),
            "The database: `jdbc:postgresql://HOST:PORT/DATABASE` or `jdbc:sqlite:PATH`.");
    private static final Option<Scalar> SQL = Option.required(
            "sql",
            Shapes.SCALAR.named("SQL"),
            "One statement. `:field`, or `:\"a field\"`, is bound to the record's value as a parameter, and is never pasted into the text.");
    private static final Option<List<Named<Setting>>> FIELDS = Option.optional(
            FieldDeclarations.FIELDS.name(),
            FieldDeclarations.FIELDS.shape(),
            "The [fields](#fields) to read from each row. Leave it out for a statement that gives no rows, such as an `UPDATE`: the record then passes on unchanged.");

    private static final Declaration DECLARATION = Declaration.of(
                    "query",
                    "Runs an SQL statement for each record, in order, and outputs its rows with the record's event time."
                            + " Only `fields` are output: to keep one of the record's own, select it, as in `:temp AS temp`."
                            + " A record whose values the database refuses, or that gives more than 100,000 rows, is a reject; SQL that does not fit the database ends the run, as does a SQLite file that is not there."
                            + " A database that is down is waited for; other branches go on meanwhile, but no checkpoint can be taken."
                            + " A statement that changes data may run again after a crash or a lost connection.")
            .withExample("""
                    query:
                      uri: jdbc:sqlite:plant.db
                      sql: "SELECT :temp AS temp, line FROM devices WHERE id = :device"
                      fields: {temp: double, line: string}
                    """)
            .takes(URI, SQL, FIELDS)
            .takes(DatabaseOptions.ALL);

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public StepTraits traits(Options options, StepContext context) {
        return StepTraits.of(Lineage.UNKNOWN, Trait.FORGETFUL);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        List<DeclaredField> fields = FieldDeclarations.read(options, context.mistakes());
        Schema input = context.input().schema();
        Schema output = fields.isEmpty()
                ? input
                : input.withFields(fields.stream().map(DeclaredField::field).toList());
        Database database = Database.of(options.get(URI), options);
        Query query = new Query(database, NamedSql.of(options.get(SQL), database, context.input()), fields, output);
        // Stateful, so that statements run in the order of their records.
        return new Plan.Stateful(output, List.of(), () -> new Querying(query));
    }
}
