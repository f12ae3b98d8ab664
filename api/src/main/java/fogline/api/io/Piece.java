package fogline.api.io;

import fogline.api.data.Batch;

/** Whole records, not yet decoded. Pieces are decoded on all cores, and the host keeps their order. */
public interface Piece {
    /** How much memory it holds. */
    long bytesHeld();

    /** Decodes it, once. The host adds event time to the batches. */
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
    }
}
