package fogline.scheme.compile;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.scheme.code.Code;
import fogline.scheme.code.SourceFile;
import fogline.scheme.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedFolderTest {
    @TempDir
    Path folder;

    @Test
    void onlyWhatThisSchemeLeftBehindIsRemoved() throws IOException {
        Path out = folder.resolve("code");
        Path scheme = Files.createFile(folder.resolve("a.saa"));
        GeneratedFolder.write(out, files("Old.java", "Kept.java", "Edited.java", "Old.hpp", "plant/Old.java"), scheme);
        GeneratedFolder.write(out, files("Namesake.java"), folder.resolve("other/a.saa"));
        Files.writeString(out.resolve("Edited.java"), "// mine", StandardOpenOption.APPEND);
        Files.copy(out.resolve("Old.java"), out.resolve("Copy.java"));
        Files.writeString(out.resolve("Own.java"), "class Own {}");

        assertThat(GeneratedFolder.removeOutdated(out, files("New.java", "Kept.java"), scheme))
                .containsExactly(out.resolve("Old.java"));
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(
                        "Kept.java", "Edited.java", "Old.hpp", "plant", "Namesake.java", "Copy.java", "Own.java");
    }

    private static List<SourceFile> files(String... paths) {
        return Stream.of(paths)
                .map(path -> new SourceFile(path, Code.of("class A {}", Node.NOWHERE)))
                .toList();
    }
}
