package fogline.corenlp;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.java.JavaFiles;
import fogline.scheme.library.Library;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Scheme;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemeExampleTest {
    private static final Path EXAMPLES = Path.of("../examples/schemes/frameworks");

    @Test
    void theSchemeGivesATextTheClassOfItsLongestSentence(@TempDir Path folder) throws Exception {
        Path elements = EXAMPLES.resolve("elements.yaml");
        Library library = Library.standard().with(elements, Files.readString(elements));
        Scheme scheme =
                SchemeReader.scheme("post-mood.saa", Files.readString(EXAMPLES.resolve("post-mood.saa")), library);
        Path source = Files.writeString(
                folder.resolve("PostMood.java"),
                JavaFiles.of(Program.of(scheme, library), "").get(0).code().text());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Object mood = loader.loadClass("PostMood").getConstructor().newInstance();
            var classOf = mood.getClass().getMethod("classOf", String.class);
            assertThat((int) classOf.invoke(mood, "Awful. This is a wonderful and moving film!"))
                    .isGreaterThan(2);
            assertThat((int) classOf.invoke(mood, "I love it! But the ending is dull, stupid and far too long."))
                    .isLessThan(2);
            assertThat(classOf.invoke(mood, "")).isEqualTo(2);
        }
    }
}
