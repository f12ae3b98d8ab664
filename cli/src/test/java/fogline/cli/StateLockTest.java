package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.embed.EmbeddedFlow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateLockTest {
    private static final String IN_USE = "another run is using the state folder";

    @Test
    void aRefusalInOneProcessDoesNotLetAnotherIn(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("in.txt"), "a\n");
        Path file = Files.writeString(folder.resolve("flow.yaml"), "steps: {in: {read: in.txt}, out: {write: '-'}}");
        EmbeddedFlow first = EmbeddedFlow.open(file, Map.of(), notice -> {});
        try (first) {
            assertThatThrownBy(() -> EmbeddedFlow.open(file, Map.of(), notice -> {}))
                    .hasMessageContaining(IN_USE);
            assertThat(FoglineProcess.finish(FoglineProcess.builder(folder, "run", "flow.yaml"))
                            .err())
                    .contains(IN_USE);
        }
    }
}
