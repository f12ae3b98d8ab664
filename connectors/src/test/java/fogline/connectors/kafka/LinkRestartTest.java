package fogline.connectors.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import fogline.engine.checkpoint.AlreadyFinished;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkRestartTest extends WithLink {
    @Test
    void aFreshReaderTakesTheNewestRunAndNeverOneThatWasReadToItsEnd() throws Exception {
        send("runs", "", 1);
        send("runs", "", 2);
        List<byte[]> both = cluster.bytes("runs");
        RunningFlow.start(folder, reader("runs")).finish();
        assertThat(written()).containsExactly(Cluster.times(2));
        assertThat(cluster.bytes("runs")).isEmpty();

        Files.delete(folder.resolve("out.jsonl"));
        cluster.sendBytes("runs", both);
        RunningFlow again = RunningFlow.start(folder, reader("runs"));
        again.until(() -> again.notices().toString().contains("next run is waited for"));
        send("runs", "", 3);
        again.finish();

        assertThat(written()).containsExactly(Cluster.times(3));
    }

    @Test
    void aLiveReaderThatStartsAfreshGetsNothingAgainAndMayHaveNewFields() throws Exception {
        cluster.create("afresh-in", 1);
        cluster.send("afresh-in", 0, Cluster.times(1, 2));
        String writer = "steps: {in: {read: {uri: '%s', fields: {t: long, %%s}}}, out: {write: {uri: '%s', link: {}}}}"
                .formatted(cluster.uri("afresh-in"), cluster.uri("afresh"));
        try (RunningFlow edge = RunningFlow.start(edge(), writer.formatted(""));
                RunningFlow cloud = RunningFlow.start(folder, reader("afresh", "", "t: long", ""))) {
            edge.until(() -> cloud.counts().written() == 2);
        }
        Files.delete(folder.resolve("out.jsonl"));

        try (RunningFlow cloud = RunningFlow.startAfresh(folder, reader("afresh", "", "t: long, k: long", ""));
                RunningFlow edge = RunningFlow.startAfresh(edge(), writer.formatted("k: long"))) {
            cloud.until(() -> edge.counts().written() == 2 && written().size() >= 2);
        }

        assertThat(written()).containsExactly("{\"t\":1,\"k\":null}", "{\"t\":2,\"k\":null}");
    }

    @Test
    void aMicroFlowThatHasFinishedStaysFinished() throws Exception {
        send("once", "", 1);
        String text = "part: cloud\n" + reader("once");
        RunningFlow.start(folder, text).finish();

        assertThatThrownBy(() -> RunningFlow.start(folder, text)).isInstanceOf(AlreadyFinished.class);
        assertThatThrownBy(() -> RunningFlow.start(folder, text.replace("out.jsonl", "other.jsonl")))
                .hasMessageContaining("has finished before, and now has other input or other steps");
        assertThat(written()).containsExactly(Cluster.times(1));
    }

    @Test
    void whatTheFirstFormatLeftUndeliveredIsDeliveredAndRead() throws Exception {
        Path stored = Path.of("src/test/resources/stored/link-1");
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy =
                        edge().resolve(stored.relativize(file).toString().replaceFirst("^state", ".fogline/stored"));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }

        RunningFlow writer = RunningFlow.start(
                edge(), Files.readString(stored.resolve("flow.yaml")).replace("${LINK}", cluster.uri("stored")));
        writer.finish();
        RunningFlow.start(folder, reader("stored", "input: finite, time: s", "t: long, name: string", ""))
                .finish();

        assertThat(writer.notices()).anyMatch(notice -> notice.startsWith("resuming after 2 records"));
        assertThat(written()).containsExactly("{\"t\":1,\"name\":\"a\"}", "{\"t\":2,\"name\":null}");
    }
}
