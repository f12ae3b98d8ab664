package fogline.cli;

import fogline.planner.text.TextColumns;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all commands print alike. */
final class Terminal {
    private Terminal() {}

    static void warn(String warning) {
        System.err.println("warning: " + warning);
    }

    static void note(String notice) {
        System.err.println("note: " + notice);
    }

    /**
     * Prints what the user will keep as a file, so a full disk must not pass for success.
     *
     * @param what such as "the flow"
     */
    static void deliver(String what, String text) throws IOException {
        System.out.print(text);
        if (System.out.checkError()) {
            throw new IOException(what + " could not be written to standard output");
        }
    }

    /** Indented lines of a name and its description, with the descriptions lined up. */
    static String list(Stream<List<String>> rows) {
        return TextColumns.lines(rows.toList(), "  ")
                .map(line -> "  " + line + "\n")
                .collect(Collectors.joining());
    }
}
