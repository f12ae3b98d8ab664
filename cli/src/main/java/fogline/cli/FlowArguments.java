package fogline.cli;

import fogline.api.option.FlowException;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.yaml.Excerpts;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that takes a flow. */
@SuppressWarnings({"FieldCanBeFinal", "FieldMayBeFinal"}) // The command line fills them.
final class FlowArguments {
    @Parameters(paramLabel = "FLOW", description = "The flow file.")
    private Path path = Path.of("");

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Gives the variable $${NAME} a value. May be repeated.")
    private Map<String, String> variables = new LinkedHashMap<>();

    FlowFile file() {
        try {
            return FlowFile.read(path);
        } catch (CharacterCodingException e) {
            throw new Refusal("fogline: " + path + " is not UTF-8 text. Save the flow as UTF-8.\n");
        } catch (IOException e) {
            throw new Refusal("fogline: " + FileErrors.describe(FileErrors.naming(path.toString(), e)) + "\n");
        }
    }

    Map<String, String> variables() {
        return variables;
    }

    /** The checked flow. Its warnings are printed. */
    Flow checked(Catalog catalog, Optional<Path> state) {
        FlowFile file = file();
        try {
            Flow flow = file.check(catalog, variables, state);
            flow.warnings().forEach(warning -> System.err.println("warning: " + warning));
            return flow;
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), file.text()));
        }
    }
}
