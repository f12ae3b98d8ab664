package fogline.scheme.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, in this process and in memory. */
public final class Javac {
    private static final int MOST_MISTAKES = 20;
    private static final Pattern NAME =
            Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}{0,99}");
    private static final Pattern UNKNOWN_NAME = Pattern.compile("cannot find (?:variable|method) (" + NAME + ")");

    private Javac() {}

    /**
     * Gives each class's bytes under its binary name.
     *
     * @throws FlowException with the compiler's errors, each at its place in the scheme
     * @throws IOException if this Java has no compiler
     */
    public static Map<String, byte[]> compile(List<SourceFile> files, List<Path> classPath) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new IOException("a scheme needs Java's compiler, and " + System.getProperty("java.home")
                    + " has none. Install a JDK, version 17 or later, and set JAVA_HOME to it.");
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new TreeMap<>();
        try (StandardJavaFileManager standard = compiler.getStandardFileManager(said, Locale.ROOT, UTF_8)) {
            standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            // Joining strings by a builder spares the start of a run the making of method handles.
            List<String> options = List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");
            StringWriter crash = new StringWriter();
            if (!compiler.getTask(
                            crash,
                            keepingIn(classes, standard),
                            said,
                            options,
                            null,
                            files.stream().map(Javac::source).toList())
                    .call()) {
                throw new FlowException(mistakes(said.getDiagnostics(), new Origins(files)));
            }
        }
        return classes;
    }

    private static List<Mistake> mistakes(List<Diagnostic<? extends JavaFileObject>> said, Origins origins) {
        Map<Place, Mistake> firstAtEach = new LinkedHashMap<>();
        for (Diagnostic<? extends JavaFileObject> one : said) {
            if (one.getKind() == Diagnostic.Kind.ERROR && firstAtEach.size() < MOST_MISTAKES) {
                String file = one.getSource() == null ? "" : one.getSource().getName();
                Place place = origins.ofFirst(List.of(new Origins.Line(file, one.getLineNumber())))
                        .orElseGet(origins::anywhere);
                String message = one.getMessage(Locale.ROOT)
                        .lines()
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .filter(line -> !line.startsWith("location: class"))
                        .limit(4)
                        .collect(Collectors.joining("; "))
                        .replace("symbol; symbol: ", "")
                        .replace("java.lang.", "");
                firstAtEach.putIfAbsent(
                        place,
                        new Mistake(place, "Java's compiler says: " + message + "." + nearestName(message, origins)));
            }
        }
        return firstAtEach.isEmpty()
                ? List.of(
                        new Mistake(origins.anywhere(), "this is too large or too deeply nested for Java's compiler."))
                : List.copyOf(firstAtEach.values());
    }

    /** Unlike g++, it suggests nothing for a misspelt name. */
    private static String nearestName(String message, Origins origins) {
        Matcher unknown = UNKNOWN_NAME.matcher(message);
        if (!unknown.lookingAt()) {
            return "";
        }
        List<String> others = origins.files().stream()
                .flatMap(file -> NAME.matcher(file.code().text()).results())
                .map(MatchResult::group)
                .distinct()
                .filter(name -> !name.equals(unknown.group(1)) && !SourceVersion.isKeyword(name))
                .toList();
        return Names.nearest(unknown.group(1), others)
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    private static JavaFileObject source(SourceFile file) {
        return new SimpleJavaFileObject(uri(file.path()), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return file.code().text();
            }
        };
    }

    private static JavaFileManager keepingIn(Map<String, byte[]> classes, JavaFileManager standard) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    JavaFileManager.Location location, String name, JavaFileObject.Kind type, FileObject sibling) {
                return new SimpleJavaFileObject(uri(name + type.extension), type) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static URI uri(String path) {
        try {
            return new URI("memory", null, "/" + path, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
