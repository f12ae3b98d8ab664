package fogline.scheme.compile;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles in this process, and runs in one of its own, so that a program may end, read and start threads as it likes. */
public record JavaToolchain(List<Path> classPath) implements Toolchain {
    private static final String UNCAUGHT = "Exception in thread \"main\" ";
    private static final String CAUSE = "Caused by: ";
    private static final Pattern FRAME = Pattern.compile("\tat [^/(]*\\((.+):(\\d{1,9})\\)");

    @Override
    public void compile(List<SourceFile> files, List<String> main, Path folder) throws IOException {
        for (Map.Entry<String, byte[]> compiled :
                Javac.compile(files, classPath).entrySet()) {
            Path file = folder.resolve(compiled.getKey().replace('.', '/') + ".class");
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, compiled.getValue());
        }
    }

    @Override
    public List<String> command(List<String> main, Path folder) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-cp",
                Stream.concat(Stream.of(folder), classPath.stream())
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator)),
                String.join(".", main));
    }

    @Override
    public boolean beginsFailure(String line) {
        return line.startsWith(UNCAUGHT);
    }

    /** The innermost cause that passed through the scheme says most: the outer ones come from parallel branches and executors. */
    @Override
    public Mistake failure(List<String> report, Origins origins, Path folder) {
        List<String> causes =
                List.of(String.join("\n", report).substring(UNCAUGHT.length()).split("\n" + CAUSE, -1));
        Place place = origins.anywhere();
        for (String cause : causes) {
            place = origins.ofFirst(FRAME.matcher(cause)
                            .results()
                            .map(frame -> new Origins.Line(frame.group(1), Long.parseLong(frame.group(2))))
                            .toList())
                    .orElse(place);
        }
        return new Mistake(place, Thrown.inWords(causes.get(causes.size() - 1).split("\n\t", -1)[0]));
    }
}
