package fogline.cli;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import fogline.scheme.compile.Executable;
import fogline.scheme.compile.GeneratedFolder;
import fogline.scheme.compile.SchemeTexts;
import fogline.scheme.meaning.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One use of {@code scheme}: it reads, generates, and then compiles, writes and runs as asked. */
final class SchemeWork {
    private final Arguments arguments;
    private final boolean json;
    private final boolean runs;
    private final SchemeTexts texts = new SchemeTexts();
    private final Map<String, Object> report = Json.object("valid", true);

    SchemeWork(Arguments arguments) {
        this.arguments = arguments;
        this.json = arguments.has(Arguments.JSON);
        this.runs = arguments.has(SchemeCommand.RUN);
    }

    int run() throws IOException {
        int status;
        try {
            addLibraries();
            if (arguments.has(SchemeCommand.ELEMENTS)) {
                System.out.print(json ? ElementList.json(texts.library()) : ElementList.markdown(texts.library()));
                return ExitStatus.DONE;
            }
            status = generate(schemeFile(), SchemeTarget.of(arguments));
        } catch (FlowException e) {
            report.put("valid", false);
            show(e.mistakes());
            status = ExitStatus.INVALID;
        }
        if (json) {
            System.out.println(Json.line(report));
        }
        return status;
    }

    private void addLibraries() {
        for (String library : arguments.all(SchemeCommand.LIBRARY)) {
            try {
                texts.addLibrary(Path.of(library));
            } catch (IOException e) {
                throw Refusal.of(Path.of(library), e);
            }
        }
    }

    private Path schemeFile() {
        Path file = Path.of(arguments.optionalOperand(0).orElseThrow(() -> arguments.wrong("FILE.saa is missing.")));
        if (!runs && arguments.operands().size() > 1) {
            throw arguments.wrong("\"" + arguments.operand(1) + "\" is one argument too many.");
        }
        try {
            texts.add(file);
        } catch (IOException e) {
            throw Refusal.of(file, e);
        }
        return file;
    }

    private int generate(Path file, SchemeTarget target) throws IOException {
        Program program = texts.program(file);
        List<SourceFile> files = target.files(program);
        Place start = new Place(file.toString(), 1, 1, 1);
        if (files.isEmpty()) {
            throw new FlowException(
                    start, "this scheme declares nothing. Begin with a type, such as \"Class (Name)\".");
        }
        if (!runs && !arguments.has(SchemeCommand.CHECK) && !arguments.has(SchemeCommand.CLASS_PATH)) {
            deliver(files, file, true);
            return ExitStatus.DONE;
        }
        List<String> main = new ArrayList<>();
        if (runs) {
            main.addAll(target.scope());
            main.add(
                    Executable.typeWithMain(program)
                            .orElseThrow(
                                    () -> new FlowException(
                                            start,
                                            "this scheme has no main to run. Give a class \"Method (public static, void, main, String[] args)\", or only compile it with --check.")));
        }
        try (Executable executable = new Executable(target.toolchain(), files, main)) {
            deliver(files, file, !runs && !arguments.has(SchemeCommand.CHECK));
            return runs
                    ? ended(executable.run(arguments.operands().stream().skip(1).toList(), json))
                    : ExitStatus.DONE;
        }
    }

    private void deliver(List<SourceFile> files, Path scheme, boolean print) throws IOException {
        if (!arguments.has(SchemeCommand.OUT)) {
            report.put(
                    "files",
                    files.stream()
                            .map(file -> Json.object(
                                    "path", file.path(), "code", file.code().text()))
                            .toList());
            if (print && !json) {
                System.out.print(files.stream()
                        .map(file -> (files.size() > 1 ? "// " + file.path() + "\n" : "")
                                + file.code().text())
                        .collect(Collectors.joining("\n")));
            }
            return;
        }
        Path out = OutputFolder.named(arguments, SchemeCommand.OUT);
        GeneratedFolder.inTheWay(out, files).ifPresent(file -> {
            throw new Refusal(
                    "fogline: " + file
                            + " has been edited, or no scheme wrote it. Move it away or remove it, or choose another folder.\n");
        });
        for (Path removed : GeneratedFolder.removeOutdated(out, files, scheme)) {
            System.err.println("Removed " + removed + ", which this scheme no longer gives.");
        }
        GeneratedFolder.write(out, files, scheme);
        List<String> paths =
                files.stream().map(file -> out.resolve(file.path()).toString()).toList();
        report.put(
                "files", paths.stream().map(path -> Json.object("path", path)).toList());
        if (!json && !runs) {
            paths.forEach(System.out::println);
        }
    }

    private int ended(Executable.Ending ending) {
        report.put("status", ending.status());
        report.put("output", ending.output());
        if (ending.failure().isPresent()) {
            show(List.of(ending.failure().get()));
        } else if (ending.status() != 0) {
            System.err.println("fogline: the program ended with status " + ending.status() + ".");
        }
        return ending.status() == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private void show(List<Mistake> mistakes) {
        report.put("mistakes", MistakesJson.of(mistakes));
        System.err.print(texts.show(mistakes));
    }
}
