package fogline.api.io;

import fogline.api.data.Batch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whole records, not yet decoded. Pieces are decoded on all cores, and the host keeps their order. */
public interface Piece {
    /** No records. With {@link #at}, it carries a position where there are none to do so. */
    Piece EMPTY = new Piece() {
        @Override
        public long bytesHeld() {
            return 0;
        }

        @Override
        public void decode(Decoded into) {}
    };

    /** How much memory it holds. */
    long bytesHeld();

    /**
     * Where its source goes on after it; null if the source cannot resume. It starts with a version of its own. It is
     * asked for only at a checkpoint, on another thread, once this piece and all before it are decoded.
     */
    default byte @Nullable [] position() {
        return null;
    }

    /** Which of its source's partitions it is from. Each has an order and a time of its own. */
    default String partition() {
        return "";
    }

    /** The same records, from this place of a source. */
    default Piece at(String partition, Supplier<byte[]> position) {
        Piece records = this;
        return new Piece() {
            @Override
            public long bytesHeld() {
                return records.bytesHeld();
            }

            @Override
            public byte[] position() {
                return position.get();
            }

            @Override
            public String partition() {
                return partition;
            }

            @Override
            public void decode(Decoded into) {
                records.decode(into);
            }
        };
    }

    /** Decodes it, once. Any times that its batches have are those of arrival; the host works out event time. */
    void decode(Decoded into);

    /** Records that need no decoding. */
    static Piece of(Batch batch) {
        return new Piece() {
            @Override
            public long bytesHeld() {
                return batch.bytesHeld();
            }

            @Override
            public void decode(Decoded into) {
                into.emit(batch);
            }
        };
    }

    /** Takes the records of a piece. */
    interface Decoded {
        void emit(Batch batch);

        /** Sets aside a record that cannot be read. The arguments are as in {@link fogline.api.data.Origin.Text}. */
        void reject(String where, byte[] record, String reason);

        /** Tells how time stands before the records that follow. It is for the pieces of a {@link TimedSourcePlan}. */
        default void time(long watermark, boolean idle) {}
    }
}
