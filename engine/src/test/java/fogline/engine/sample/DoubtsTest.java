package fogline.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sketch settles by itself, and what it asks. A space in a case stands for a line break. */
class DoubtsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,v 01.02.2024,1 03.02.2024,2 | pattern: M.d.yyyy  (month first)
            date,v 01-02-24,1 03-02-24,2     | pattern: d-M-yy  (day first)
            date,v 24/02/13,1 24/02/14,2     | pattern: yy/M/d  (year first)
            date,v 2024W05,1 2024W06,2       | no usual pattern
            k;v a;1.234 b;2.345              | "1.234" has a thousands separator
            k,v, a,1,5 b,2,                  | "1,5" runs into a column with no name
            k,v -,°C a,1 b,2                 | seems to hold units
            k,v a,1 b,2 Total,3              | seems to hold totals
            k,v a,1 b,2 c,2,5                | are rejects (1 of 3)
            """)
    void whatTheFileLeavesOpenIsAsked(String lines, String doubt) throws IOException {
        assertThat(sketch(lines.replace(' ', '\n')).doubts())
                .singleElement()
                .asString()
                .contains(doubt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date 31/12/99 30/12/99 | {"date":"1999-12-31T00:00:00Z"}
            k,v a,<NA> b,1         | {"k":"a","v":null}
            k,v a,NA b,NA          | {"k":"a","v":null}
            k,v NA,1 pump,2        | {"k":null,"v":1}
            k,v NA,1 DE,2          | {"k":"NA","v":1}
            k,v none,1 high,2      | {"k":"none","v":1}
            k,v a,Yes b,no         | {"k":"a","v":true}
            k,v a,−1.5 b,2         | {"k":"a","v":-1.5}
            k;v a;1.234 b;2.5      | {"k":"a","v":1.234}
            k,v "","" "a","1" "b","2" | {"k":"a","v":1}
            v 1,5 2,25             | {"v":1.5}
            sep=; 1;2 3;4          | {"column_1":1,"column_2":2}
            """)
    void whatItShowsIsSettled(String lines, String first) throws IOException {
        Sketched sketched = sketch(lines.replace(' ', '\n'));
        assertThat(sketched.lines()).as(sketched.yaml()).hasSize(2).startsWith(first);
        assertThat(sketched.doubts()).isEmpty();
    }

    @Test
    void aFewTimesThatAreWrittenShorterAreNoRejects() throws IOException {
        assertThat(sketch("t\n2024-01-13 9:00\n" + "2024-01-13 10:00\n".repeat(20))
                        .lines())
                .startsWith("{\"t\":\"2024-01-13T09:00:00Z\"}");
        assertThat(sketch("t\n1/13/2024\n" + "1/13/2024 1:00\n".repeat(20)).lines())
                .startsWith("{\"t\":\"2024-01-13T00:00:00Z\"}", "{\"t\":\"2024-01-13T01:00:00Z\"}");
    }

    @Test
    void theUserIsToldThatOnlyTheStartOfALongFileWasSeen() throws IOException {
        Sketched sketched = sketch("v,note\n" + ("1," + "x".repeat(4000) + "\n").repeat(1100) + "1.5,x\n");

        assertThat(sketched.doubts()).singleElement().asString().contains("first 4MiB", "is a reject");
        assertThat(sketched.rejected()).isOne();
    }

    private Sketched sketch(String text) throws IOException {
        return Sketched.of(Files.writeString(folder.resolve("sample.csv"), text), folder);
    }
}
