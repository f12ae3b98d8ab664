package fogline.scheme.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.scheme.code.SourceFile;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a scheme with the real compilers, warnings as errors, and runs it in this folder. */
record BothLanguages(Path folder) {
    static Program program(String scheme) {
        return Program.of(SchemeReader.scheme("test.saa", scheme, Library.standard()), Library.standard());
    }

    /** What the main of this class prints. The extra source, if any, is Driver.java. */
    String java(String scheme, String main, String driver) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(
                List.of("-Xlint:all", "-Werror", "-proc:none", "-encoding", "UTF-8", "-cp", folder.toString()));
        arguments.add(Files.writeString(folder.resolve("Driver.java"), driver).toString());
        for (SourceFile file : JavaFiles.of(program(scheme), "")) {
            arguments.add(write(file).toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(messages.toString(UTF_8)).isEmpty();
        return run(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                ".",
                main));
    }

    void header(String scheme, String namespace) throws IOException {
        write(CppFiles.of(program(scheme), namespace).get(0));
    }

    /** What these files print. The property scheme.cppFlags adds options, such as -O2. */
    String cpp(String... files) throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(":", -1))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "g++"))),
                "g++ is not installed");
        List<String> command = new ArrayList<>(
                List.of("g++", "-std=c++17", "-Wall", "-Werror", "-pthread", "-o", "program", "-x", "c++"));
        command.addAll(List.of(System.getProperty("scheme.cppFlags", "-O0").split(" ", -1)));
        command.addAll(List.of(files));
        assertThat(run(command)).isEmpty();
        return run(List.of(folder.resolve("program").toString()));
    }

    private Path write(SourceFile file) throws IOException {
        return Files.writeString(folder.resolve(file.path()), file.code().text());
    }

    private String run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
