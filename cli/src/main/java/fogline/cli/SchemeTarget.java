package fogline.cli;

import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.scheme.code.SourceFile;
import fogline.scheme.compile.CppToolchain;
import fogline.scheme.compile.JavaToolchain;
import fogline.scheme.compile.Toolchain;
import fogline.scheme.cpp.CppFiles;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Language;
import fogline.scheme.meaning.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The language that {@code scheme} writes, with its package or namespace as a list of names. */
record SchemeTarget(Language language, List<String> scope, List<Path> classPath) {
    static SchemeTarget of(Arguments arguments) throws IOException {
        boolean saidOtherwise = arguments.all(SchemeCommand.TO).stream().anyMatch("c++"::equalsIgnoreCase);
        Language language = saidOtherwise
                ? Language.CPP
                : arguments
                        .find(SchemeCommand.TO, Shapes.choice(Language.values()))
                        .orElse(Language.JAVA);
        boolean java = language == Language.JAVA;
        for (var other :
                java ? List.of(SchemeCommand.NAMESPACE) : List.of(SchemeCommand.PACKAGE, SchemeCommand.CLASS_PATH)) {
            if (arguments.has(other)) {
                throw arguments.wrong("--" + other.getLongOpt() + " goes with --to "
                        + (java ? "cpp; Java has --package." : "java; C++ has --namespace."));
            }
        }
        Shape<String> name = java
                ? Shapes.TEXT.where(SourceVersion::isName, "write a name such as com.plant.alarms.")
                : Shapes.TEXT.where(
                        text -> text.matches("[A-Za-z_]\\w*(::[A-Za-z_]\\w*)*"),
                        "write a name such as plant or plant::alarms.");
        List<String> scope = arguments
                .find(java ? SchemeCommand.PACKAGE : SchemeCommand.NAMESPACE, name)
                .map(text -> List.of(text.split("\\.|::", -1)))
                .orElse(List.of());
        return new SchemeTarget(language, scope, classPath(arguments));
    }

    List<SourceFile> files(Program program) {
        return language == Language.JAVA
                ? JavaFiles.of(program, String.join(".", scope))
                : CppFiles.of(program, String.join("::", scope));
    }

    Toolchain toolchain() {
        return language == Language.JAVA ? new JavaToolchain(classPath) : new CppToolchain();
    }

    private static List<Path> classPath(Arguments arguments) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String entry : String.join(File.pathSeparator, arguments.all(SchemeCommand.CLASS_PATH))
                .split(File.pathSeparator, -1)) {
            Path path = Path.of(entry.strip().replaceFirst("\\*$", ""));
            if (!Files.exists(path)) {
                throw arguments.wrong("--class-path: there is no " + path + ".");
            } else if (entry.endsWith("*") && Files.isDirectory(path)) {
                try (Stream<Path> all = Files.list(path)) {
                    all.filter(file -> file.toString().endsWith(".jar"))
                            .sorted()
                            .forEach(paths::add);
                }
            } else if (!entry.isBlank()) {
                paths.add(path);
            }
        }
        return paths;
    }
}
