package fogline.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;

/** The help pages. */
final class Help {
    private Help() {}

    static String of(List<Command> commands) {
        Map<String, String> rows = new LinkedHashMap<>();
        commands.forEach(
                command -> rows.put(synopsis(command.usage()), command.usage().summary()));
        return """
                Usage: fogline COMMAND [OPTIONS]
                Runs flows: YAML files that read, reshape and write sensor and event data.

                %s
                Start from a file of your own:
                  fogline init readings.csv > flow.yaml
                  fogline run flow.yaml

                Each command has --help; fogline --version gives the version.
                Exit status: 0 done, 1 failed, 2 wrong usage or an invalid file, 3 done but with rejects.
                """.formatted(table(rows));
    }

    static String of(Command.Usage usage) {
        Map<String, String> rows = new LinkedHashMap<>();
        for (Option option : usage.options()) {
            rows.put(
                    "--" + option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : ""),
                    option.getDescription());
        }
        String options = rows.isEmpty() ? "" : " [OPTIONS]";
        return "Usage: fogline " + synopsis(usage) + options + "\n" + usage.summary() + "\n\n"
                + (rows.isEmpty() ? "" : table(rows) + "\n") + usage.details();
    }

    private static String synopsis(Command.Usage usage) {
        return (usage.name() + " " + String.join(" ", usage.operands())).strip();
    }

    private static String table(Map<String, String> rows) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder table = new StringBuilder();
        rows.forEach((name, help) -> table.append("  " + name + " ".repeat(width - name.length() + 2) + help + "\n"));
        return table.toString();
    }
}
