package fogline.cli;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.Node;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Load;
import fogline.planner.split.Trial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** The option {@code --sample}. */
final class SampleArguments {
    static final Option OPTION = Arguments.valued(
            "sample",
            "[STEP=]FILE",
            "Measures work and bytes on these records, in place of a source's. Repeat it with STEP= where sources differ.");

    private SampleArguments() {}

    /** The loads of the steps that the samples reach. A file without a step stands for every source that has no other. */
    static Map<String, Load> measure(Arguments arguments, CheckedFlow flow) {
        List<String> sources =
                flow.flow().nodes(Node.Read.class).stream().map(Node::name).toList();
        Map<String, Path> files = files(arguments, sources);
        Optional.ofNullable(files.remove(""))
                .ifPresent(file -> sources.forEach(source -> files.putIfAbsent(source, file)));
        return reading(() -> Trial.measure(flow, files, Terminal::warn));
    }

    /** By the source that each stands for. One without a source is under the empty name. */
    static Map<String, Path> files(Arguments arguments, List<String> sources) {
        Map<String, Path> files = new HashMap<>();
        List<Path> forAll = new ArrayList<>();
        for (String value : arguments.all(OPTION)) {
            String step = value.substring(0, Math.max(0, value.indexOf('=')));
            if (sources.contains(step)) {
                files.put(step, Path.of(value.substring(step.length() + 1)));
            } else if (step.isEmpty() || Files.exists(Path.of(value))) {
                forAll.add(Path.of(value));
            } else {
                throw arguments.wrong("--sample: there is no source \"" + step + "\". " + Names.hint(step, sources));
            }
        }
        if (forAll.size() > 1) {
            throw arguments.wrong("--sample: say which source each file stands for, as in --sample " + sources.get(0)
                    + "=" + forAll.get(0) + ".");
        }
        forAll.forEach(file -> files.put("", file));
        return files;
    }

    /** Work that reads samples. */
    interface Measuring<T> {
        T run() throws IOException;
    }

    static <T> T reading(Measuring<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw new Refusal("fogline: --sample: " + FileErrors.describe(e) + "\n");
        } catch (UncheckedIOException e) {
            throw new Refusal("fogline: --sample: " + FileErrors.describe(requireNonNull(e.getCause())) + "\n");
        }
    }
}
