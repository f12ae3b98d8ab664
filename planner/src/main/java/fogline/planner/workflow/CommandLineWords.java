package fogline.planner.workflow;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides a command line into arguments, at white space outside quotes. Nothing is expanded or run, and a quote that is
 * never closed is an ordinary letter.
 */
final class CommandLineWords {
    private CommandLineWords() {}

    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        int at = 0;
        while (at < line.length()) {
            char letter = line.charAt(at);
            if (!Character.isWhitespace(letter)) {
                at = appendPiece(line, at, word);
                started = true;
            } else {
                at++;
            }
            if (started && (Character.isWhitespace(letter) || at == line.length())) {
                words.add(word.toString());
                word.setLength(0);
                started = false;
            }
        }
        return words;
    }

    /** Text that {@link #split} keeps as it is, outside quotes. */
    static String protect(String text) {
        return text.replaceAll("[\\s'\"\\\\]", "\\\\$0");
    }

    /** Appends one letter or one quoted stretch, and gives the position after it. */
    private static int appendPiece(String line, int at, StringBuilder word) {
        char letter = line.charAt(at);
        int end = letter == '\'' ? line.indexOf('\'', at + 1) : letter == '"' ? closingQuote(line, at) : -1;
        if (end >= 0) {
            String quoted = line.substring(at + 1, end);
            word.append(letter == '"' ? quoted.replaceAll("\\\\([\"\\\\])", "$1") : quoted);
            return end + 1;
        }
        boolean escapes = letter == '\\' && at + 1 < line.length() && isSpecial(line.charAt(at + 1));
        word.append(line.charAt(escapes ? at + 1 : at));
        return at + (escapes ? 2 : 1);
    }

    private static boolean isSpecial(char letter) {
        return Character.isWhitespace(letter) || "'\"\\".indexOf(letter) >= 0;
    }

    private static int closingQuote(String line, int opening) {
        int at = opening + 1;
        while (at < line.length() && line.charAt(at) != '"') {
            at += line.charAt(at) == '\\' ? 2 : 1;
        }
        return at < line.length() ? at : -1;
    }
}
