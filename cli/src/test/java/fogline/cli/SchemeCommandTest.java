package fogline.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.cli.FoglineProcess.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class SchemeCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"java, --package, plant.boiler", "cpp, --namespace, plant::boiler"})
    void aSchemeRunsWithItsLibraryAndFailsAtItsOwnLine(String language, String option, String scope)
            throws IOException {
        Files.writeString(folder.resolve("own.yaml"), """
                elements:
                  Celsius:
                    description: Fahrenheit as Celsius.
                    is: value
                    parameters: {fahrenheit: double}
                    gives: double
                    means: (fahrenheit - 32) * 5 / 9
                  Square:
                    description: A number times itself.
                    is: value
                    parameters: {side: double}
                    means: side * side
                  Half:
                    description: Half of a number.
                    is: value
                    parameters: {whole: double}
                    gives: double
                    java: ($whole / 2)
                    cpp: ($whole / 2)
                """);
        write(
                "Print (Celsius (Parse int (args[0])) + \" °C \" + Half (count + 1) + \" \" + Round (123456789));\nPrint (Square (++count)); Print (args[count - 3]);");
        Outcome run = scheme("--to", language, option, scope, "--library", "own.yaml", "--run", "--", "212");
        assertThat(run.out()).isEqualTo("100.0 °C 0.5 123456789\n2.0\n");
        assertThat(run.err())
                .startsWith("a.saa:7:27: the scheme failed: ")
                .contains("Index -1 out of bounds for length 1.");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | Asign value (count, 1) | a.saa:6:1: there is no element "Asign value". Did you mean "Assign value"?
            java | count = count + 1 | a.saa:6:1: an expression cannot stand alone. Put it in an element, such as Do
            java | main(args) | A method is called as Call method (main, ...).
            java | Print (cuont) | a.saa:6:1: Java's compiler says: cannot find variable cuont. Did you mean "count"?
            java | Declare variable (List<Integer>, all); Do (all.remove(all.get(0))) | this could mean an item or its position.
            cpp | Print (cuont) | a.saa:6:1: the C++ compiler says:
            """)
    void aMistakeIsShownInTheSchemeAndNothingIsWritten(String language, String statement, String message)
            throws IOException {
        write(statement);
        Outcome checked = scheme("--to", language, "--check", "--out", "code");
        assertThat(checked.err()).contains(message, statement + "\n    ");
        assertThat(checked.status()).isEqualTo(2);
        assertThat(folder.resolve("code")).doesNotExist();
    }

    @Test
    void aFileIsWrittenAgainUnlessItHasBeenEdited() throws IOException {
        Path code = folder.resolve("code/Boiler.java");
        write("Print (1)");
        assertThat(scheme("--out", "code").out()).isEqualTo("code/Boiler.java\n");
        Files.writeString(code, Files.readString(code).replace("\n", "\r\n"));
        write("Print (2)");
        assertThat(scheme("--out", "code").status()).isZero();
        assertThat(code).content().contains("println(2)");

        Files.writeString(code, Files.readString(code).replace("println(2)", "println(3)"));
        Outcome refused = scheme("--out", "code");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("Boiler.java has been edited");
        assertThat(code).content().contains("println(3)");
    }

    @Test
    void theFileOfARenamedClassIsRemoved() throws IOException {
        Path file = write("Print (1)");
        scheme("--out", "code");
        Files.writeString(file, Files.readString(file).replace("Boiler", "Kettle"));

        assertThat(scheme("--out", "code").err()).startsWith("Removed code/Boiler.java");
        assertThat(folder.resolve("code").toFile().list()).containsExactly("Kettle.java");
    }

    @Test
    void aFileFromWindowsGivesTheSameCodeOrNamesItsFault() throws IOException {
        Path file = write("Comment (a \"° is a degree);\nPrint ('\"' + \"\\\"°C\")");
        String text = Files.readString(file).replace("\n", "\r\n");
        Outcome clean = scheme();
        assertThat(clean.out()).contains("// a \"° is a degree", "\"\\\"\\u00b0C\"");

        Files.writeString(file, "\uFEFF" + text, UTF_16LE);
        assertThat(scheme()).isEqualTo(clean);

        Files.writeString(file, text, ISO_8859_1);
        Outcome refused = scheme();
        assertThat(refused.err()).startsWith("a.saa:6:13: this is not UTF-8 text.");
        assertThat(refused.status()).isEqualTo(2);
    }

    /** The statements start on line 6. */
    private Path write(String statements) throws IOException {
        return Files.writeString(folder.resolve("a.saa"), """
                Class (Boiler)
                <Methods>
                Method (public static, void, main, String[] args)
                <Body>
                Declare variable (int, count, 0);
                """ + statements + "\n");
    }

    private Outcome scheme(String... options) {
        return FoglineProcess.run(
                folder,
                Stream.concat(Stream.of("scheme", "a.saa"), Stream.of(options)).toArray(String[]::new));
    }
}
