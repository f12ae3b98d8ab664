package fogline.cli;

import fogline.engine.flow.Catalog;
import fogline.engine.reference.FlowSchema;
import fogline.engine.reference.ReferencePage;
import java.util.List;

final class ReferenceCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "reference",
                List.of(),
                "Prints the reference of all steps, formats and functions.",
                List.of(Arguments.JSON),
                """
                With --json it prints the JSON Schema of a flow, for completion in an editor:
                  fogline reference --json > flow.schema.json
                """);
    }

    @Override
    public int run(Arguments arguments) {

        Catalog catalog = Catalog.installed();
        System.out.print(
                arguments.has(Arguments.JSON)
                        ? Json.document(FlowSchema.of(catalog)) + "\n"
                        : ReferencePage.of(catalog));
        return ExitStatus.DONE;
    }
}
