package fogline.scheme.java;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import org.junit.jupiter.api.Test;

class JavaFilesTest {
    private static final String STREAK = """
            Comment (Finds the longest run of readings above a limit);
            Class (Streak)
            <Methods>
               Method (public static, int, longest, double[] readings, double limit)
               <Body>
                  Declare variable (int, best, 0);
                  Declare variable (int, run);
                  FOR EACH (double, reading)
                     <Collection> Variable (readings)
                  LOOP
                     IF (Larger (Variable (reading), Variable (limit))) THEN
                        Assign value (run, run + 1);
                     ELSE
                        Assign value (run, 0);
                     END IF
                     Assign (best, Maximum (run, best))
                  END OF LOOP
                  Return (best);
            """;
    private static final String STREAK_IN_JAVA = """
            // Finds the longest run of readings above a limit
            public class Streak {
                public static int longest(double[] readings, double limit) {
                    int best = 0;
                    int run = 0;
                    for (double reading : readings) {
                        if (reading > limit) {
                            run = run + 1;
                        } else {
                            run = 0;
                        }
                        best = Math.max(run, best);
                    }
                    return best;
                }
            }
            """;

    @Test
    void readsAsIfWrittenByHand() {
        assertThat(java(STREAK)).isEqualTo(STREAK_IN_JAVA);
    }

    @Test
    void howASchemeWasSavedMakesNoDifference() {
        assertThat(java("\uFEFF"
                        + STREAK.replace("\n", "\r\n\r\n").replace("   ", "\t").replace(" (", "(")))
                .isEqualTo(STREAK_IN_JAVA);
        assertThat(java(STREAK.replaceAll("(?m)^ +|;", "")
                        .replace("END IF", "end if")
                        .replace("Declare variable", "declare Variable")))
                .isEqualTo(STREAK_IN_JAVA);
    }

    private static String java(String scheme) {
        Library library = Library.standard();
        return JavaFiles.of(Program.of(SchemeReader.scheme("test.saa", scheme, library), library), "")
                .get(0)
                .code()
                .text();
    }
}
