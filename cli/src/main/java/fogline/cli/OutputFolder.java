package fogline.cli;

import fogline.api.option.Shapes;
import fogline.planner.split.SplitFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.cli.Option;

/** The folder that a command writes micro-flows to. */
final class OutputFolder {
    private OutputFolder() {}

    static Path named(Arguments arguments, Option option) {
        Path out = arguments
                .find(option, Shapes.TEXT.where(name -> !name.isBlank(), "name a folder."))
                .map(Path::of)
                .orElseThrow(() -> arguments.wrong("--out DIR is missing."));
        if (Files.exists(out) && !Files.isDirectory(out)) {
            throw arguments.wrong("--out: " + out + " is a file, where a folder is needed.");
        }
        return out;
    }

    /** @param isFlow tells by a file's name whether it may have state */
    static void replace(Path out, Map<String, String> files, Predicate<String> isFlow) throws IOException {
        try {
            List<String> outdated = new SplitFolder(out).replace(files);
            Path state = out.resolve(".fogline");
            if (outdated.stream().anyMatch(isFlow) && Files.exists(state)) {
                Terminal.warn(
                        "the parts have changed, and " + state
                                + " holds the state of the earlier ones. State does not follow a step to another part, and records that still wait in a link keep the fields that they had.");
            }
        } catch (InvalidPathException e) {
            throw new Refusal("fogline: this locale has no file name such as \"" + e.getInput()
                    + "\". Set LC_ALL=C.UTF-8, or use names in ASCII.\n");
        } catch (SplitFolder.InTheWay e) {
            throw new Refusal("fogline: " + e.getMessage() + "\n");
        }
    }
}
