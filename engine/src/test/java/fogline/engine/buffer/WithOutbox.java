package fogline.engine.buffer;

import static fogline.engine.buffer.Heard.until;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.Sink;
import fogline.api.io.WriteContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Opens outboxes in one folder, before one other side. */
@Timeout(120)
abstract class WithOutbox {
    static final Schema SCHEMA = new Schema(List.of(new Field("v", Type.LONG)), null);

    @TempDir
    Path folder;

    final Heard heard = new Heard();
    final OtherSide other = new OtherSide();
    long capacity = 1 << 30;

    @AfterEach
    void nothingFailed() {
        assertThat(heard.failures).isEmpty();
    }

    Outbox open(byte[] state, Guarantee guarantee) throws IOException {
        return open(state, guarantee, SCHEMA, other.courier());
    }

    Outbox open(byte[] state, Guarantee guarantee, Schema schema, Courier courier) throws IOException {
        return Outbox.open(new WriteContext(folder, List.of(), "", state, heard), schema, guarantee, capacity, courier);
    }

    void settle(byte[] state, Guarantee guarantee) throws IOException {
        int changes = heard.changes.get();
        try (Outbox outbox = open(state, guarantee)) {
            until(() -> outbox.isSettled() && heard.changes.get() > changes);
        }
    }

    static void write(Outbox outbox, long... values) throws IOException {
        outbox.prepare(Batch.of(SCHEMA, values.length, new LongColumn(values.length, values, null)), null)
                .write();
    }

    static byte[] checkpoint(Outbox outbox) throws IOException {
        Sink.Mark mark = outbox.mark();
        byte[] state = mark.state();
        mark.sync();
        mark.committed();
        return state;
    }
}
