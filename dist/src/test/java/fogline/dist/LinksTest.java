package fogline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Shell.CHECKOUT, 2)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkLeadsSomewhere(Path page) throws IOException {
        assertThat(brokenLinks(page)).as("broken links of %s", page).isEmpty();
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("a.md"), """
                # The `run` command, again
                [1](#the-run-command-again) [2](a.md#the-run-command-again) [3](https://example.com/b.md)
                [4](#run) [5](b.md) ![6](c.png)
                """);
        assertThat(brokenLinks(page)).containsExactly("#run", "b.md", "c.png");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String destination : Page.read(page).destinations()) {
            URI link = URI.create(destination);
            if (!link.isAbsolute() && !leadsSomewhere(page, link)) {
                broken.add(destination);
            }
        }
        return broken;
    }

    private static boolean leadsSomewhere(Path page, URI link) throws IOException {
        Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null || Page.read(target).anchors().contains(link.getFragment()));
    }
}
