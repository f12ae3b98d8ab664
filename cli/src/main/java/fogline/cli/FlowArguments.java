package fogline.cli;

import fogline.api.option.FlowException;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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

    private @Nullable FlowFile file;

    /** Reads it once, since it may be a pipe. */
    FlowFile file() {
        try {
            file = file == null ? FlowFile.read(path) : file;
            return file;
        } catch (CharacterCodingException e) {
            throw new Refusal("fogline: " + path + " is not UTF-8 text. Save the flow as UTF-8.\n");
        } catch (IOException e) {
            throw Refusal.of(path, e);
        }
    }

    Map<String, String> variables() {
        return variables;
    }

    /** The checked flow. Its warnings are printed. */
    Flow checked(Catalog catalog, Optional<Path> state) {
        Flow flow = showingMistakes(() -> file().check(catalog, variables, state));
        flow.warnings().forEach(warning -> System.err.println("warning: " + warning));
        return flow;
    }

    /** Runs a check of the flow. Its mistakes end the command, and are shown beside their lines. */
    <T> T showingMistakes(Supplier<T> check) {
        try {
            return check.get();
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), file().text()));
        }
    }
}
