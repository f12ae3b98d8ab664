package fogline.engine.yaml;

import fogline.api.option.Mistake;
import fogline.api.option.Place;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns the YAML parser's complaints into advice, for the slips that people really make. */
final class SyntaxAdvice {
    private SyntaxAdvice() {}

    static Mistake explain(String file, String text, YamlEngineException error) {
        if (error instanceof MarkedYamlEngineException marked
                && marked.getProblemMark().isPresent()) {
            Mark mark = marked.getProblemMark().get();
            String problem = marked.getProblem();
            boolean ranOn = problem.contains("end of stream") || problem.contains("<stream end>");
            if (ranOn || problem.contains("could not find expected ':'")) {
                mark = marked.getContextMark().orElse(mark);
            }
            String line = text.lines().skip(mark.getLine()).findFirst().orElse("");
            String before = line.substring(0, Math.min(line.length(), mark.getColumn()));
            return new Mistake(
                    new Place(file, mark.getLine() + 1, mark.getColumn() + 1, 1),
                    ranOn ? "what opens here is never closed." : advice(problem, before, line));
        }
        long line = error instanceof ReaderException unreadable
                ? 1
                        + text.codePoints()
                                .limit(unreadable.getPosition())
                                .filter(c -> c == '\n')
                                .count()
                : 1;
        return new Mistake(new Place(file, (int) line, 1, 1), "this is not valid YAML: " + error.getMessage() + ".");
    }

    private static String advice(String problem, String before, String line) {
        if (line.startsWith("```")) {
            return "this line is a Markdown fence. Remove it, and the one that matches it.";
        }
        if (line.matches("[- ]*+([^:#]++:)?" + Lookalikes.NO_BREAK + ".*")) {
            return Lookalikes.NO_BREAK_ADVICE;
        }
        if (before.endsWith("$")) {
            return "inside { } or [ ], YAML trips over a variable. Add quotes around the value: \"${NAME}\".";
        }
        if (problem.contains("TAB") || (before.isBlank() && line.startsWith("\t", before.length()))) {
            return "YAML does not allow a tab here. Indent with spaces.";
        }
        if (problem.contains("could not find expected ':'")) {
            return "expected \"name: value\" here, with a space after the colon.";
        }
        if (problem.contains("escape")) {
            return "inside double quotes, a backslash starts an escape. Use single quotes, or double the backslash.";
        }
        if (before.isBlank() || (problem.contains("mapping values") && !before.contains(":"))) {
            return "this line does not fit with those above. Check its indentation, and that a colon follows each name.";
        }
        return "YAML cannot read this value (" + problem
                + "). Add quotes around the whole of it, or close the bracket before it.";
    }
}
