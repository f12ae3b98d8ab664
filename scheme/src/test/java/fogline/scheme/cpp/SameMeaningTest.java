package fogline.scheme.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.library.Library;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Use;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The property scheme.seed picks other random methods. */
class SameMeaningTest {
    private static final int METHODS = 60;

    @Test
    void randomMethodsPrintTheSameInBothLanguages(@TempDir Path folder) throws Exception {
        String scheme = new RandomMethods(Long.getLong("scheme.seed", 1)).scheme(METHODS);
        BothLanguages both = new BothLanguages(folder);
        String java = both.java(
                scheme,
                "Driver",
                "class Driver { public static void main(String[] args) {\n"
                        + calls("try { Sample.m%d(); } catch (RuntimeException e) { System.out.println(\"error\"); }\n")
                        + "}}");
        both.header(scheme, "");
        Files.writeString(
                folder.resolve("driver.cpp"),
                "#include \"Sample.hpp\"\nint main() {\n"
                        + calls("try { Sample::m%d(); } catch (const std::exception&) { std::cout << \"error\\n\"; }\n")
                        + "}");

        assertThat(java.lines()).hasSizeGreaterThan(3 * METHODS);
        assertThat(both.cpp("driver.cpp")).isEqualTo(java);
    }

    @Test
    void theTourPrintsTheSameInBothLanguages(@TempDir Path folder) throws Exception {
        BothLanguages both = new BothLanguages(folder);
        String java = both.java(tour(), "Tour", "");
        both.header(tour(), "");

        assertThat(java)
                .startsWith("-2147483648\n2147483647\n")
                .contains("[[0, 0, 0], [0, 0, 5]]\n")
                .endsWith("5 []\n");
        assertThat(both.cpp("Tour.hpp")).isEqualTo(java);
    }

    @Test
    void theTourUsesEveryGeneralElementThatCppHas() throws IOException {
        Library library = Library.standard();
        Set<String> used = SchemeReader.scheme("tour.saa", tour(), library)
                .all()
                .flatMap(node ->
                        node instanceof Use use ? Stream.of(use.element().phrase()) : Stream.empty())
                .collect(Collectors.toSet());

        assertThat(library.elements())
                .filteredOn(
                        element -> !element.place().toString().contains("streams") && !used.contains(element.phrase()))
                .extracting(element -> element.phrase())
                .containsExactlyInAnyOrder("Parameter annotated with value", "Annotation", "Import");
    }

    private static String calls(String pattern) {
        return IntStream.range(0, METHODS).mapToObj(pattern::formatted).collect(Collectors.joining());
    }

    private static String tour() throws IOException {
        try (InputStream in = requireNonNull(SameMeaningTest.class.getResourceAsStream("tour.saa"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
