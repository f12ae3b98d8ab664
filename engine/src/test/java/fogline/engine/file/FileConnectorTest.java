package fogline.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.harness.Flows;
import fogline.engine.state.Counts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileConnectorTest {
    private static final String FLOW = """
            steps:
              in: {read: {uri: "./${IN}", fields: {k: string}}}
              out: {write: {uri: "./${OUT}", if_exists: "${EXISTS:-refuse}"}}
            """;

    @TempDir
    Path folder;

    @Test
    void aGlobIsReadInNameOrderWithoutHiddenFiles() throws IOException {
        for (String name : List.of("b/2", "a/deep/1", ".hidden/0", "c", "b/.0")) {
            write("in/" + name + ".csv", "k\n" + name + "\n");
        }
        copy("in/**/*.csv", "out.csv");
        assertThat(folder.resolve("out.csv")).hasContent("k\na/deep/1\nb/2\nc\n");
    }

    @Test
    void aNameThatLooksLikeAGlobIsStillItsFile() throws IOException {
        write("data [1].csv", "k\na\n");
        assertThat(copy("data [1].csv", "out.csv").written()).isEqualTo(1);
    }

    @Test
    void gzipIsWrittenAndRead() throws IOException {
        write("in.csv", "k\na\nb\n");
        copy("in.csv", "packed.jsonl.gz");
        try (InputStream unpacked = new GZIPInputStream(Files.newInputStream(folder.resolve("packed.jsonl.gz")))) {
            assertThat(unpacked).hasContent("{\"k\":\"a\"}\n{\"k\":\"b\"}\n");
        }
        copy("packed.jsonl.gz", "out.csv");
        assertThat(folder.resolve("out.csv")).hasSameTextualContentAs(folder.resolve("in.csv"));
        byte[] whole = Files.readAllBytes(folder.resolve("packed.jsonl.gz"));
        Files.write(folder.resolve("cut.jsonl.gz"), Arrays.copyOf(whole, whole.length - 12));
        assertThatThrownBy(() -> copy("cut.jsonl.gz", "cut.csv"))
                .hasMessageContaining("cut.jsonl.gz: the file is cut short");
    }

    @Test
    void anExistingFileIsRefusedUnlessThisFlowWroteItFromTheSameInput() throws IOException {
        write("in.csv", "k\na\n");
        write("theirs.csv", "precious");
        assertThatThrownBy(() -> copy("in.csv", "theirs.csv")).hasMessageContaining("if_exists");
        assertThat(folder.resolve("theirs.csv")).hasContent("precious");

        copy("in.csv", "out.csv");
        copy("in.csv", "out.csv");
        assertThat(folder.resolve("out.csv")).hasContent("k\na\n");

        write("other.csv", "k\nb\n");
        assertThatThrownBy(() -> copy("other.csv", "out.csv")).hasMessageContaining("same input");
        write("out.csv", "edited by hand");
        assertThatThrownBy(() -> copy("in.csv", "out.csv")).hasMessageContaining("exists");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        write("in.csv", "k\na\n");
        Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("in.csv"));
        assertThatThrownBy(() -> copy("in.csv", "link.csv", "replace")).hasMessageContaining("also an input");
        assertThatThrownBy(() -> Flows.run(folder, FLOW + "rejects: in.csv", "IN", "in.csv", "OUT", "out.csv"))
                .hasMessageContaining("also an input");
    }

    @Test
    void aRunThatCannotReadLeavesTheOldOutput() throws IOException {
        write("out.csv", "old");
        write("wrong.csv", "x\n1\n");
        assertThatThrownBy(() -> copy("missing.csv", "out.csv", "replace")).hasMessageContaining("missing.csv");
        assertThatThrownBy(() -> copy("wrong.csv", "out.csv", "replace")).hasMessageContaining("wrong.csv");
        assertThat(folder.resolve("out.csv")).hasContent("old");
    }

    @Test
    void appendingKeepsOneHeaderAndWholeLines() throws IOException {
        write("in.csv", "k\nnew\n");
        write("out.csv", "k\nold");
        copy("in.csv", "out.csv", "append");
        assertThat(folder.resolve("out.csv")).hasContent("k\nold\nnew\n");
        write("other.csv", "x,y\n1,2\n");
        assertThatThrownBy(() -> copy("in.csv", "other.csv", "append")).hasMessageContaining("header");
    }

    @Test
    void noRecordsStillGiveAValidFile() throws IOException {
        write("in.jsonl", "");
        copy("in.jsonl", "out.json");
        assertThat(folder.resolve("out.json")).content().isEqualToIgnoringWhitespace("[]");
    }

    @Test
    void aFieldCannotLeaveItsSegmentOfThePath() throws IOException {
        write("in.csv", "k\n..\n../../x\n/etc\na\\b\n\"\"\n" + "x".repeat(300) + "\n");
        assertThat(copy("in.csv", "out/{k}/v.csv")).isEqualTo(new Counts(6, 5, 1));
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("%2E.", "%2E.%2F..%2Fx", "%2Fetc", "a%5Cb", "_");
    }

    @Test
    void moreFilesThanCanStayOpenAreEachWhole() throws IOException {
        String keys = IntStream.range(0, 600).mapToObj(key -> key + "\n").collect(Collectors.joining());
        write("in/1.csv", "k\n" + keys);
        write("in/2.csv", "k\n" + keys);
        copy("in/*.csv", "out/{k}.json");
        for (int key = 0; key < 600; key++) {
            assertThat(folder.resolve("out/" + key + ".json"))
                    .content()
                    .isEqualToIgnoringWhitespace("[{\"k\":\"%d\"},{\"k\":\"%d\"}]".formatted(key, key));
        }
    }

    private Counts copy(String from, String to) throws IOException {
        return copy(from, to, "");
    }

    private Counts copy(String from, String to, String ifExists) throws IOException {
        return Flows.run(folder, FLOW, "IN", from, "OUT", to, "EXISTS", ifExists);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
