package fogline.scheme.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compiles headers with g++, or with the compiler that {@code CXX} names, from a driver that reports where a program fails. */
public final class CppToolchain implements Toolchain {
    private static final String FAILURE = "fogline-failure: ";
    private static final String FRAME = "fogline-frame: ";
    private static final String PROGRAM = "fogline-program";
    private static final String DRIVER = "fogline-driver.cpp";
    private static final Pattern ERROR = Pattern.compile("(?:fatal )?error: (.*)|(undefined reference .*)");
    private static final Pattern OUT_OF_RANGE =
            Pattern.compile("^vector\\S*::_M_range_check: __n \\(which is (\\d{1,20})\\) >= .*\\(which is (\\d+)\\)");
    private static final Pattern LINE =
            Pattern.compile("(?m)^(?:In file included from | +from )?([^:\n]+):(\\d{1,9})\\b");

    @Override
    public void compile(List<SourceFile> files, List<String> main, Path folder) throws IOException {
        StringBuilder driver = new StringBuilder();
        for (SourceFile file : files) {
            Path written = folder.resolve(file.path());
            Files.createDirectories(requireNonNull(written.getParent()));
            Files.writeString(written, file.code().text());
            driver.append(file.path().endsWith(".cpp") ? "" : "#include \"" + file.path() + "\"\n");
        }
        if (!main.isEmpty()) {
            try (InputStream in = requireNonNull(CppToolchain.class.getResourceAsStream("driver.cpp"))) {
                driver.append("#define FOGLINE_MAIN ")
                        .append(String.join("::", main))
                        .append("::main\n")
                        .append(new String(in.readAllBytes(), UTF_8));
            }
        }
        Files.writeString(folder.resolve(DRIVER), driver);
        String compiler = System.getenv().getOrDefault("CXX", "g++");
        List<String> command =
                new ArrayList<>(List.of(compiler, "-std=c++17", "-w", "-ffp-contract=off", "-pthread", "-I.", DRIVER));
        command.addAll(main.isEmpty() ? List.of("-fsyntax-only") : List.of("-g", "-o", PROGRAM));
        Said said = ask(command, folder)
                .orElseThrow(() -> new IOException("the C++ compiler " + compiler
                        + " is missing. Install g++, or name another in the variable CXX."));
        if (!said.succeeded()) {
            throw new FlowException(mistakes(said.text(), new Origins(files)));
        }
    }

    @Override
    public List<String> command(List<String> main, Path folder) {
        return List.of(folder.resolve(PROGRAM).toString());
    }

    @Override
    public boolean beginsFailure(String line) {
        return line.startsWith(FAILURE);
    }

    @Override
    public Mistake failure(List<String> report, Origins origins, Path folder) throws IOException {
        List<String> command = new ArrayList<>(List.of("addr2line", "-e", PROGRAM));
        report.stream()
                .filter(line -> line.matches(FRAME + "\\p{XDigit}+"))
                .forEach(line -> command.add(line.substring(FRAME.length())));
        Optional<Place> place = ask(command, folder).flatMap(said -> origins.ofFirst(linesIn(said.text())));
        String cause =
                report.stream().takeWhile(line -> !line.startsWith(FRAME)).collect(Collectors.joining("\n"));
        return new Mistake(
                place.orElseGet(origins::anywhere), Thrown.inWords(asInJava(cause.substring(FAILURE.length()))));
    }

    /** The C++ library tells of a bad position in terms of its own insides, and of a negative one as a huge number. */
    private static String asInJava(String cause) {
        Matcher range = OUT_OF_RANGE.matcher(cause);
        return range.find()
                ? "Index " + Long.parseUnsignedLong(range.group(1)) + " out of bounds for length " + range.group(2)
                : cause;
    }

    /** An error inside a template has its own line first, and before it the lines that led there. */
    private static List<Mistake> mistakes(String said, Origins origins) {
        Map<Place, Mistake> firstAtEach = new LinkedHashMap<>();
        List<Origins.Line> context = new ArrayList<>();
        for (String line : said.lines().toList()) {
            Matcher error = ERROR.matcher(line);
            if (!line.startsWith(" ") && error.find()) {
                context.addAll(0, linesIn(line));
                String words = Objects.requireNonNullElse(error.group(1), error.group(2));
                String message = "the C++ compiler says: " + words + (words.endsWith("?") ? "" : ".");
                Optional<Place> place = origins.ofFirst(context);
                if (place.isPresent() || firstAtEach.isEmpty()) {
                    firstAtEach.computeIfAbsent(place.orElseGet(origins::anywhere), at -> new Mistake(at, message));
                }
                context.clear();
            } else if (line.contains(" required from ")) {
                context.addAll(linesIn(line));
            }
        }
        return firstAtEach.isEmpty()
                ? List.of(new Mistake(origins.anywhere(), "the C++ compiler failed. " + said.strip()))
                : firstAtEach.values().stream().limit(20).toList();
    }

    private static List<Origins.Line> linesIn(String text) {
        return LINE.matcher(text)
                .results()
                .map(found -> new Origins.Line(found.group(1), Long.parseLong(found.group(2))))
                .toList();
    }

    private record Said(boolean succeeded, String text) {}

    /** Empty if there is no such program. */
    private static Optional<Said> ask(List<String> command, Path folder) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return Optional.empty();
        }
        process.getOutputStream().close();
        String text = new String(process.getInputStream().readAllBytes(), UTF_8);
        return Optional.of(new Said(process.onExit().join().exitValue() == 0, text));
    }
}
