package fogline.engine.trigger;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.api.io.Source;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.harness.Flows;
import fogline.engine.schedule.Schedule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggeredTest {
    @TempDir
    Path folder;

    @Test
    void aRequestIsGivenAgainOnlyIfNoCheckpointHadIt() throws IOException {
        Flow flow = Flows.check(folder, "steps: {in: {read: \"trigger:\"}}");
        Node.Read node = flow.nodes(Node.Read.class).get(0);
        ReadContext context = new ReadContext(node.schema(), new BitSet(), folder, null, Reporter.SILENT);
        Triggered.Opener opener = node.reading().source()::open;
        Request request =
                Request.of(Batch.of(node.schema(), 1, Schedule.record(7).column(0)));
        Request unfit = Request.of(Schedule.record(7));
        Mailbox mailbox = new Mailbox(folder);
        mailbox.post(request);
        mailbox.post(unfit);

        Piece beforeCrash = firstRecord(Triggered.open(flow, node, context, opener));
        assertThat(Taken.read(beforeCrash.position()).ids()).containsExactly(request.id());
        assertThat(mailbox.withdraw(request.id())).isFalse();
        assertThat(mailbox.stage(unfit.id())).isEqualTo(Mailbox.Stage.REFUSED);

        byte[] stored = firstRecord(Triggered.open(flow, node, context, opener)).position();
        assertThat(mailbox.stage(request.id())).isEqualTo(Mailbox.Stage.TAKEN);

        // The checkpoint is on disk, and the crash came before the source heard of it.
        try (Source resumed = Triggered.open(flow, node, context.at(stored), opener)) {
            assertThat(mailbox.stage(request.id())).isEqualTo(Mailbox.Stage.SAFE);
            assertThat(((Pulse) requireNonNull(resumed.next())).partitions())
                    .as("requests hold no time back")
                    .containsEntry("by hand", Pulse.Status.ENDED);
        }
    }

    private static Piece firstRecord(Source source) throws IOException {
        try (source) {
            Piece piece;
            do {
                piece = requireNonNull(source.next());
            } while (piece instanceof Pulse);
            return piece;
        }
    }
}
