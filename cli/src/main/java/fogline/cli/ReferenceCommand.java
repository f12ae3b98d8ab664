package fogline.cli;

import fogline.engine.flow.Catalog;
import fogline.engine.reference.FlowSchema;
import fogline.engine.reference.ReferencePage;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Prints the reference of all steps, connectors, formats and functions, in Markdown.",
        footer = """

                Example, for completion and checks in an editor:
                  fogline reference --json > flow.schema.json""")
final class ReferenceCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Prints the JSON Schema of a flow file instead.")
    boolean json;

    @Override
    public Integer call() {
        Catalog catalog = Catalog.installed();
        System.out.print(json ? Json.document(FlowSchema.of(catalog)) + "\n" : ReferencePage.of(catalog));
        return ExitStatus.DONE;
    }
}
