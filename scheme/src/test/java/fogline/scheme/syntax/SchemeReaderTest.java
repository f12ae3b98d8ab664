package fogline.scheme.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import fogline.scheme.library.Library;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemeReaderTest {
    private static final String METHOD = "Class (A)\n<Methods>\nMethod (void, f)\n<Body>\n";

    @Test
    void aLooseSchemeReadsAsItsTidyForm() throws IOException {
        String tidy = resource("tidy.saa");
        String loose = resource("loose.saa");
        assertThat(tidied(loose)).isEqualTo(tidy);
        assertThat(tidied(tidy)).isEqualTo(tidy);
        assertThat(tidied("\uFEFF" + loose.replace("\n", " \r\n\r\n").replace("   ", "\t")))
                .isEqualTo(tidy);
        assertThat(tidied(loose.replace(" (", "\u00A0(").replace("\n", "\r")))
                .isEqualTo(tidy.replace("\" (of", "\"\u00A0(of"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Asign value (x, 1)            | 5:1  | Did you mean "Assign value"?
            Print (Largr or equal (a, b)) | 5:8  | Did you mean "Larger or equal"?
            Print (1, 2)                  | 5:1  | "Print" is written as Print (value), and here it has 2 arguments
            Print (1 +)                   | 5:10 | a value of "Print" is not complete
            Print (1 2)                   | 5:10 | "2" makes no sense here, in a value of "Print"
            Print ((1)                    | 5:7  | this "(" is never closed, in "Print"
            Print (1))                    | 5:10 | this ")" closes nothing, in "Print"
            Print ("C:\\dir")             | 5:8  | this string is faulty, in "Print"
            Print (“hi”)                  | 5:8  | straight double quotation marks
            Print (Break ())              | 5:8  | "Print" takes a value here, and "Break" is not one
            Return 0                      | 5:8  | and not "0", after "Return"
            // remark                     | 5:1  | A comment is written as Comment (text)
            IF a THEN Break               | 5:1  | this IF has no END IF
            IF a THEN ELSE IF b THEN END IF | 5:1 | An IF after ELSE needs an END IF of its own
            WHILE a LOOP END IF           | 5:14 | the WHILE of line 5 needs END OF LOOP
            Declare variable (int, a b)   | 5:24 | a name, which is one word
            Declare and initialize variable (x, int) | 5:1 | needs a value under <Statement>
            <Bdoy>                        | 5:1  | Did you mean "<Body>"?
            <Parameters> limit            | 5:14 | a type and a name
            Field (int, x)                | 5:1  | Put it under <Fields> of "Class"
            """)
    void aMistakeHasItsPlaceAndNamesAnElement(String line, String place, String message) {
        assertThatThrownBy(() -> tidied(METHOD + line))
                .isInstanceOf(FlowException.class)
                .hasMessageStartingWith("test.saa:" + place + ":")
                .hasMessageContaining(message);
    }

    /** Each shape is a start, a piece that is repeated, and an end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "|(|",
                "|IF a THEN |",
                "|a |",
                "|a\n|",
                "|x|",
                "<|x|>",
                "\"|\\\"|",
                "Print (|-|1)",
                "Print (|1+|1)",
                "Print (|x->|1)",
                "Print (|a?a:|1)",
                "Print (a|.b()|)",
                "Print (|(a)|b)",
                "Print (new |A<|B())",
                "Print (new int[1]|[]|)",
                "Print (|a |)",
                "Declare variable (int|[]|, x)",
                "Method (void, g, |@A() |x)"
            })
    void aHugeOrDeepSchemeIsRefused(String shape) {
        String[] parts = shape.split("\\|", -1);
        for (int repeats : List.of(3000, 30_000)) {
            assertThatThrownBy(() -> tidied(METHOD + parts[0] + parts[1].repeat(repeats) + parts[2]))
                    .isInstanceOf(FlowException.class);
        }
    }

    @Test
    void aSchemeOfTooManyPartsIsRefused() {
        assertThatThrownBy(() -> tidied(METHOD + "Method (void, f)\n".repeat(100)))
                .hasMessageContaining("100 methods of one name");
        assertThatThrownBy(() -> tidied("Class (A)\n".repeat(2001)))
                .hasMessageStartingWith("test.saa:2001:1: a scheme may have 2000");
        assertThatThrownBy(() -> tidied("Comment (a)\n".repeat(20_001))).hasMessageContaining("20000 elements");
    }

    private static String tidied(String text) {
        return SchemePrinter.print(SchemeReader.scheme("test.saa", text, Library.standard()));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(SchemeReaderTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
