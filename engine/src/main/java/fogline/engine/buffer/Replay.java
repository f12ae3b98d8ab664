package fogline.engine.buffer;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Field;
import fogline.engine.state.Checksum;
import fogline.engine.state.KeyCodec;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fingerprints of the records that were sent after the checkpoint, and will now come again. One that comes again the
 * same keeps its id. Any other must not take that id, or a receiver that drops repeats would lose it.
 */
record Replay(long first, int[] fingerprints) {
    static final Replay NONE = new Replay(0, new int[0]);

    private static final int MOST_RECORDS = 1 << 20;

    /** Remembers a log's records from {@code from} up to {@code to}, as far as it has them. */
    static Replay of(Log log, long from, long to) throws IOException {
        long end = Math.min(Math.min(to, log.end()), from + MOST_RECORDS);
        if (from < log.start() || from >= end) {
            return NONE;
        }
        int[] fingerprints = new int[(int) (end - from)];
        try (StoredBatches stored = new StoredBatches(log)) {
            for (int count = 0; count < fingerprints.length; ) {
                int[] more = fingerprintsOf(stored.read(from + count, end));
                System.arraycopy(more, 0, fingerprints, count, more.length);
                count += more.length;
            }
        }
        return new Replay(from, fingerprints);
    }

    /** The number of the first of these records that cannot have its id; the number after them if all can. */
    long firstStranger(List<Batch> batches, long from, Ledger ledger) {
        long number = from;
        for (int fingerprint : fingerprintsOf(batches)) {
            if (number >= ledger.sent() && number < ledger.used() && !matches(number, fingerprint)) {
                break;
            }
            number++;
        }
        return number;
    }

    private boolean matches(long number, int fingerprint) {
        long index = number - first;
        return index >= 0 && index < fingerprints.length && fingerprints[(int) index] == fingerprint;
    }

    private static int[] fingerprintsOf(List<Batch> batches) {
        return batches.stream().flatMapToInt(Replay::fingerprintsOf).toArray();
    }

    private static IntStream fingerprintsOf(Batch batch) {
        KeyCodec codec =
                new KeyCodec(batch.schema().fields().stream().map(Field::type).toList());
        BytesColumn rows = codec.encode(batch.columns(), batch.size());
        return IntStream.range(0, batch.size())
                .map(row -> rows.isNull(row) ? -1 : Checksum.of(rows.bytes(), rows.start(row), rows.end(row)));
    }
}
