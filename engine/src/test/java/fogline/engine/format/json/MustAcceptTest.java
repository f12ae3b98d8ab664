package fogline.engine.format.json;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Type;
import fogline.engine.format.Reading;
import fogline.engine.harness.SharedFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The documents of JSONTestSuite that every parser must accept, each as the value of a field. */
class MustAcceptTest {
    @Test
    void everyDocumentIsReadAsJacksonReadsIt(@TempDir Path folder) throws Exception {
        Path archive = SharedFiles.path("data/formats/JSONTestSuite-y.tar.gz");
        assertThat(new ProcessBuilder("tar", "xzf", archive.toString(), "-C", folder.toString())
                        .start()
                        .waitFor())
                .isZero();
        List<Path> documents;
        try (Stream<Path> files = Files.list(folder.resolve("test_parsing"))) {
            documents = files.toList();
        }

        assertThat(documents).hasSize(95).allSatisfy(document -> {
            String text = Files.readString(document);
            JsonNode first = JsonMapper.shared().readTree(text).path(0);
            Reading reading = Reading.of(
                    JSON,
                    "{\"v\":" + text + "}",
                    field("v", Type.JSON),
                    field("first", Type.STRING).from("v[0]"));

            assertThat(reading.values()).containsExactly(text.equals("null") ? null : text.trim());
            if (first.isString()) {
                assertThat(reading.rows().get(0).get(1)).isEqualTo(first.stringValue());
            }
        });
    }
}
