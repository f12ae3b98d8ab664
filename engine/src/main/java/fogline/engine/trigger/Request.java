package fogline.engine.trigger;

import fogline.api.data.Batch;
import fogline.engine.schedule.Start;
import fogline.engine.state.BatchCodec;
import fogline.engine.state.Checksum;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;

/**
 * A run that someone has asked for.
 *
 * @param id its name in the journal. Ids sort by the time of asking
 * @param record one row, with the fields of the source that it enters at
 */
public record Request(String id, Batch record) {
    private static final int VERSION = 1;

    public static Request of(Batch record) {
        String time = Long.toString(System.currentTimeMillis(), Character.MAX_RADIX);
        return new Request("hand-" + time + "-" + UUID.randomUUID().toString().substring(0, 4), record);
    }

    /** Its record, as it arrives at this time. */
    public Batch arriving(long time) {
        return Start.of(record.withTimes(new long[] {time}), id, "hand");
    }

    byte[] bytes() {
        byte[] body = BatchCodec.toBytes(record);
        return ByteBuffer.allocate(2 * Integer.BYTES + body.length)
                .putInt(VERSION)
                .putInt(Checksum.of(body, 0, body.length))
                .put(body)
                .array();
    }

    /** Empty if it is damaged, or of another version. */
    static Optional<Request> read(String id, byte[] bytes) {
        int start = 2 * Integer.BYTES;
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < start
                || header.getInt() != VERSION
                || header.getInt() != Checksum.of(bytes, start, bytes.length)) {
            return Optional.empty();
        }
        return Optional.of(new Request(id, BatchCodec.fromBytes(Arrays.copyOfRange(bytes, start, bytes.length))));
    }
}
