package fogline.cli;

import fogline.api.option.FlowException;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.yaml.Excerpts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.cli.Option;

/** The flow that a command was given, and its variables. */
record FlowArguments(FlowFile file, Map<String, String> variables) {
    static final List<String> OPERANDS = List.of("FLOW");
    static final Option SET =
            Arguments.valued("set", "NAME=VALUE", "Gives the variable ${NAME} a value. May be repeated.");

    static Map<String, String> variables(Arguments arguments) {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String assignment : arguments.all(SET)) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw arguments.wrong("write --set NAME=VALUE, with no space around the \"=\".");
            }
            variables.put(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        return variables;
    }

    static FlowArguments of(Arguments arguments) {
        return of(arguments, Path.of(arguments.operand(0)));
    }

    static FlowArguments of(Arguments arguments, Path path) {
        Map<String, String> variables = variables(arguments);
        try {
            return new FlowArguments(FlowFile.read(path), variables);
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), ""));
        } catch (IOException e) {
            throw Refusal.of(path, e);
        }
    }

    /** The checked flow. Its warnings are printed. */
    Flow checked(Catalog catalog, Optional<Path> state) {
        Flow flow = showingMistakes(() -> file.check(catalog, variables, state));
        flow.warnings().forEach(Terminal::warn);
        return flow;
    }

    /** Runs a check of the flow. Its mistakes end the command, and are shown beside their lines. */
    <T> T showingMistakes(Supplier<T> check) {
        try {
            return check.get();
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), file.text()));
        }
    }
}
