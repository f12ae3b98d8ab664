package fogline.scheme.meaning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import fogline.scheme.library.Library;
import fogline.scheme.syntax.SchemeReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            IF (n > 0) THEN Return (1); END IF | 3:1 | "f" can reach its end without returning its int
            WHILE (true) LOOP Break; END OF LOOP | 3:1 | can reach its end
            Return (1); Comment (why); Print (n); Print (2) | 5:28 | this never runs, since "Return" comes first
            WHILE (n > 0) LOOP Continue; Print (n); END OF LOOP Return (n) | 5:30 | since "Continue" comes first
            IF (n > 0) THEN Return (1); ELSE Return (2); END IF Return (3) | 5:53 | since neither branch of the IF
            WHILE (true) LOOP Print (n); END OF LOOP Return (3) | 5:42 | since the loop before it has no "Break"
            Return (1.5) | 5:9 | needs an int here, and this is a double. To cut it down, write (int)
            Return | 5:1 | needs a value
            Break | 5:1 | must stand in a loop
            Declare variable (int, n); Return (n) | 5:1 | there is already a variable "n"
            Return (f(1, 2)) | 5:9 | takes 1 argument, and here it has 2
            Return (010) | 5:9 | octal
            Assign (3, n) | 5:9 | only a variable, a field, or an item
            Return (n + true) | 5:13 | needs a number here, and this is a boolean
            """)
    void aMistakeNamesItsPlaceAndCause(String body, String place, String cause) {
        Library library = Library.standard();
        String scheme = "Class (A)\n<Methods>\nMethod (static, int, f, int n)\n<Body>\n" + body;

        assertThatThrownBy(() -> Program.of(SchemeReader.scheme("a.saa", scheme, library), library))
                .isInstanceOfSatisfying(
                        FlowException.class, e -> assertThat(e.mistakes()).hasSize(1))
                .hasMessageContaining("a.saa:" + place + ":")
                .hasMessageContaining(cause);
    }
}
