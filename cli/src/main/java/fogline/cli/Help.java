package fogline.cli;

import java.util.List;
import java.util.stream.Stream;

/** The help pages. */
final class Help {
    private Help() {}

    static String of(List<Command> commands) {
        Stream<List<String>> rows =
                commands.stream().map(Command::usage).map(usage -> List.of(synopsis(usage), usage.summary()));
        return """
                Usage: fogline COMMAND [OPTIONS]
                Runs flows: YAML files that read, reshape and write sensor and event data.

                %s
                Start from a file of your own:
                  fogline init readings.csv > flow.yaml
                  fogline run flow.yaml

                Each command has --help; fogline --version gives the version.
                Exit status: 0 done, 1 failed, 2 wrong usage or an invalid file, 3 done but with rejects.
                """.formatted(Terminal.list(rows));
    }

    static String of(Command.Usage usage) {
        Stream<List<String>> rows = usage.options().stream()
                .map(option -> List.of(
                        "--" + option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : ""),
                        option.getDescription()));
        String options = usage.options().isEmpty() ? "" : " [OPTIONS]";
        return "Usage: fogline " + synopsis(usage) + options + "\n" + usage.summary() + "\n\n"
                + (usage.options().isEmpty() ? "" : Terminal.list(rows) + "\n") + usage.details();
    }

    private static String synopsis(Command.Usage usage) {
        return (usage.name() + " " + String.join(" ", usage.operands())).strip();
    }
}
