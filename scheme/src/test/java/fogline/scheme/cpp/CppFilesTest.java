package fogline.scheme.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CppFilesTest {
    private static final String SUM = """
            Class (Sum)
            <Methods>
               Method (public static, int, of, int[] items)
               <Body>
                  Declare variable (int, total); Declare variable (int, i);
                  WHILE (i < items.length) LOOP Do (total += items[i]); Increase (i); END OF LOOP
                  Return (total);
            """;

    @Test
    void helpersStandOnlyWhereTheyMatter() {
        assertThat(cpp(SUM)).doesNotContain("multiply").contains("""
                class Sum {
                public:
                    static int of(const std::vector<int>& items) {
                        int total = 0;
                        int i = 0;
                        while (i < static_cast<int>(items.size())) {
                            total = saa::add(total, items.at(i));
                            i++;
                        }
                        return total;
                    }
                };
                """);
    }

    @Test
    void twoHeadersServeTwoTranslationUnits(@TempDir Path folder) throws Exception {
        BothLanguages both = new BothLanguages(folder);
        both.header(SUM, "");
        both.header(
                SUM.replace("Sum", "Other")
                        .replace("Return (total)", "Assign (items[0], 2); Return (total * items[0])"),
                "plant.north");
        String includes = "#include <cstdio>\n#include \"Sum.hpp\"\n#include \"Other.hpp\"\n";
        Files.writeString(
                folder.resolve("a.cpp"), includes + "int other() { return plant::north::Other::of({1, 2}); }");
        Files.writeString(
                folder.resolve("b.cpp"),
                includes + "int other();\nint main() { std::printf(\"%d %d\", Sum::of({4, 5}), other()); }");

        assertThat(both.cpp("a.cpp", "b.cpp")).isEqualTo("9 6");
    }

    @Test
    void aCopyThatCouldShowIsRefused() {
        String fresh = "Declare variable (int[], a, {1}); Declare variable (int[], b);";
        assertRefused(
                fresh + "Assign (b, a); Assign (b[0], 2); Print (a);", "\"b\" would share these items with \"a\"");
        assertRefused(
                fresh + "Declare variable (List<int[]>, rows); Append (rows, a); Assign (a[0], 2); Print (rows);",
                "would share");
        assertRefused(fresh + "Assign (b, same(a)); Assign (a[0], 2); Print (b);", "would share");
        assertRefused(fresh + "FOR EACH (int, x) <Collection> a LOOP Assign (a, {2}); END OF LOOP", "runs over");
        assertRefused(fresh + "Assign (same(a)[0], 2);", "would change a copy");
    }

    @Test
    void whatOnlyJavaHasIsRefused() {
        assertRefused(
                "Declare variable (boolean[], b); PARALLEL Assign (b[0], true); AND Assign (b[1], true); END OF PARALLEL",
                "two branches");
        assertRefused("Declare variable (String, s, null);", "cannot be null");
        assertRefused("Print (\"a\".repeat(2));", "\"String.repeat\" is Java's own");
        assertThatThrownBy(() -> cpp("Class (A)\n<Annotations>\n  Annotation (Deprecated)"))
                .hasMessageContaining("\"Annotation\" has no template for C++");
    }

    private static void assertRefused(String body, String message) {
        assertThatThrownBy(() -> cpp(
                        "Class (A)\n<Methods>\nMethod (static, int[], same, int[] items)\n<Body>\nReturn (items);\nMethod (static, void, f)\n<Body>\n"
                                + body))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining(message);
    }

    private static String cpp(String scheme) {
        return CppFiles.of(BothLanguages.program(scheme), "").get(0).code().text();
    }
}
