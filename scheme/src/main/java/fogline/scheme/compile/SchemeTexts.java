package fogline.scheme.compile;

import fogline.api.option.Mistake;
import fogline.engine.text.TextFile;
import fogline.engine.yaml.Excerpts;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that one scheme is made from: itself and its libraries. It keeps their texts, to show mistakes in them. */
public final class SchemeTexts {
    private static final int MOST_MEBIBYTES = 1;

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final List<Path> libraries = new ArrayList<>();

    /** Adds a file of elements, or all the YAML files of a folder in the order of their names. */
    public void addLibrary(Path fileOrFolder) throws IOException {
        for (Path file : libraryFiles(fileOrFolder)) {
            add(file);
            libraries.add(file);
        }
    }

    /** Reads a scheme's file, and gives its text. Throws a {@link FlowException} if it is not text. */
    public String add(Path file) throws IOException {
        return add(file, file.toString());
    }

    /** The same, for one that has another name in messages. */
    public String add(Path file, String name) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "this is a folder, where a file is needed");
        }
        String text = TextFile.read(file, "a scheme or a library", MOST_MEBIBYTES);
        texts.put(name, text);
        return text;
    }

    /** The standard elements and those added. Throws a {@link FlowException} with a file's mistakes. */
    public Library library() {
        Library library = Library.standard();
        for (Path file : libraries) {
            library = library.with(file, textOf(file.toString()));
        }
        return library;
    }

    /** Checks a scheme that has been added. Throws a {@link FlowException} with its mistakes. */
    public Program program(Path file) {
        Library library = library();
        return Program.of(SchemeReader.scheme(file.toString(), textOf(file.toString()), library), library);
    }

    /** All names and texts, in order. */
    public String whole() {
        return texts.entrySet().stream()
                .map(file -> file.getKey() + "\0" + file.getValue())
                .collect(Collectors.joining("\0"));
    }

    /** The texts alone, which stay the same wherever the files are copied. */
    public String contents() {
        return String.join("\0", texts.values());
    }

    /** Each mistake, then its line with the place marked. */
    public String show(List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake ->
                        Excerpts.show(List.of(mistake), textOf(mistake.place().file())))
                .collect(Collectors.joining());
    }

    private String textOf(String file) {
        return texts.getOrDefault(file, "");
    }

    private static List<Path> libraryFiles(Path fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(fileOrFolder);
        }
        try (Stream<Path> all = Files.list(fileOrFolder)) {
            List<Path> files = all.filter(
                            file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.ya?ml"))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new FileSystemException(
                        fileOrFolder.toString(), null, "this folder has no .yaml file of elements");
            }
            return files;
        }
    }
}
