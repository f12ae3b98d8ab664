package fogline.engine.buffer;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.io.CannotResume;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an {@link Outbox}'s log and ledger back to a checkpoint. Nothing is changed unless the run can go on. */
record OutboxRecovery(Path folder, Log log, Ledger ledger) {
    /** What the earlier run had done with records that will be sent again. */
    record Resumed(Replay replay, long[] refusals) {}

    /** A state is the outbox's id, the end of its log, and then {@link Refusals#saved}. */
    Resumed resume(byte @Nullable [] state, Schema schema, Guarantee guarantee) throws IOException {
        long[] stored = state == null || state.length == 0
                ? new long[] {ledger.id(), log.end()}
                : Stored.decode(state, 2, folder);
        long mark = markOf(stored);
        long oldest = Math.max(ledger.delivered(), log.start());
        if (oldest < mark) {
            requireFields(oldest, schema);
        }
        Replay replay = guarantee == Guarantee.AT_LEAST_ONCE ? Replay.of(log, mark, ledger.sent()) : Replay.NONE;
        log.cut(mark);
        ledger.fit(log);
        if (oldest >= mark) {
            // The fields may have changed, and a log never holds records of two kinds.
            log.clear();
        }
        return new Resumed(replay, Arrays.copyOfRange(stored, 2, stored.length));
    }

    private long markOf(long[] stored) throws IOException {
        if (stored[0] != ledger.id()) {
            throw new CannotResume("the outbox " + folder + " has been deleted or replaced since the checkpoint");
        }
        if (stored[1] > log.end()) {
            throw Stored.damaged(folder, "its newest records are missing");
        }
        return stored[1];
    }

    private void requireFields(long number, Schema schema) throws IOException {
        try (StoredBatches stored = new StoredBatches(log)) {
            List<Field> fields = stored.read(number, number + 1).get(0).schema().fields();
            if (!fields.equals(schema.fields())) {
                // Not CannotResume, whose usual way out, a fresh start, keeps these records.
                throw new IOException("records with the fields " + fields + " still wait to be delivered, and the flow"
                        + " now writes " + schema.fields() + "; run it as it was until they have gone, or delete "
                        + folder + " and pass --forget with this step's name to give them up");
            }
        }
    }
}
