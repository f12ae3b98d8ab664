package fogline.bench.sentiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class PostsTest {
    private static final List<String> TEXTS = List.of("what a \"fine\" day", "the bus is late again", "tea");

    @Test
    void postsDoNotRepeatThoughTheTextsAreFew() {
        List<String> posts = Stream.generate(new Posts(TEXTS, 1)).limit(5_000).toList();

        assertThat(new HashSet<>(posts)).hasSize(5_000);
        assertThat(String.join(" ", posts)).contains("@", "#", "https://", "🔥");
    }

    @Test
    void aSeedGivesTheSameFileOfOnePostALine(@TempDir Path folder) throws IOException {
        new Posts(TEXTS, 1).write(100, folder.resolve("a"));
        new Posts(TEXTS, 1).write(100, folder.resolve("b"));

        assertThat(folder.resolve("a")).hasSameBinaryContentAs(folder.resolve("b"));
        assertThat(Files.readAllLines(folder.resolve("a")))
                .hasSize(100)
                .allMatch(line ->
                        line.startsWith("{") && new JsonMapper().readTree(line).has("text"));
    }
}
