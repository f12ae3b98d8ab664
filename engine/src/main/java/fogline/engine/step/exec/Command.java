package fogline.engine.step.exec;

import fogline.api.data.Batch;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.endpoint.Placeholders;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What to run for a record. */
final class Command {
    private final Scalar program;
    private final List<FieldTemplate> arguments;
    private final Map<String, FieldTemplate> environment = new LinkedHashMap<>();
    private final Surroundings surroundings;

    Command(List<Scalar> words, List<Named<Scalar>> variables, Surroundings surroundings, Input input) {
        this.program = words.get(0);
        if (Placeholders.of(program, input).literal().isEmpty()) {
            input.mistakes()
                    .add(
                            program.place(),
                            "a record cannot choose the program. Use {field} in its arguments, and write each as an item of a list, as in [ls, -l, \"{path}\"].");
        } else if (words.size() == 1
                && program.text().contains(" ")
                && !program.text().matches("\\S*/.*")) {
            input.mistakes()
                    .add(
                            program.place(),
                            "there is no shell to split this into words. Write a list: [PROGRAM, ARGUMENT, ...].");
        }
        this.arguments =
                words.stream().skip(1).map(word -> Placeholders.of(word, input)).toList();
        for (Named<Scalar> variable : variables) {
            if (!variable.name().matches("[^=\\x00]+")) {
                input.mistakes().add(variable.key().place(), variable.key() + " cannot be the name of a variable.");
            }
            environment.put(variable.name(), Placeholders.of(variable.value(), input));
        }
        this.surroundings = surroundings;
    }

    /** The program as messages show it. The arguments may hold a password. */
    String name() {
        return program.toString();
    }

    /**
     * Finds the program, and makes the folder.
     *
     * @throws BadValue if the record holds what no program can be given
     */
    ProcessBuilder prepare(Batch batch, int row) throws IOException {
        ProcessBuilder builder = new ProcessBuilder();
        environment.forEach((name, value) -> builder.environment().put(name, filled(value, batch, row)));
        List<String> words = new ArrayList<>();
        words.add(find(builder.environment()).toString());
        arguments.forEach(argument -> words.add(filled(argument, batch, row)));
        surroundings.arrange(builder, batch, row);
        return builder.command(words);
    }

    private Path find(Map<String, String> variables) throws IOException {
        if (!program.text().contains("/")) {
            return SearchPath.find(program.text(), variables)
                    .orElseThrow(() -> new IOException("there is no program " + name()
                            + " on the PATH. Install it, or give its path, as in ./" + program.written() + "."));
        }
        Path file = program.path().toAbsolutePath();
        if (!SearchPath.isProgram(file)) {
            throw new IOException(file.normalize()
                    + (Files.isRegularFile(file) ? " may not be run. Allow it with chmod +x." : ": no such program."));
        }
        return file;
    }

    private static String filled(FieldTemplate template, Batch batch, int row) {
        String text = template.fill(batch, row, value -> value);
        if (text.indexOf(0) >= 0) {
            throw new BadValue("a value holds a NUL character, which no program can be given");
        }
        return text;
    }
}
