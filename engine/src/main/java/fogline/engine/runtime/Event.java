package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.io.Piece;
import fogline.api.io.Sink;

/** What travels from stage to stage, in order. */
sealed interface Event {
    /** How much memory it holds of its own. */
    long bytesHeld();

    /** Input that is not yet decoded. */
    record Raw(Piece piece) implements Event {
        @Override
        public long bytesHeld() {
            return piece.bytesHeld();
        }
    }

    /** Records. */
    record Rows(Batch batch) implements Event {
        @Override
        public long bytesHeld() {
            return batch.bytesHeld();
        }
    }

    /** Event time has moved on. */
    record Time(long watermark) implements Event {
        @Override
        public long bytesHeld() {
            return 0;
        }
    }

    /** Records that a sink can write. */
    record Ready(Sink.Delivery delivery, int rows, long bytesHeld) implements Event {}
}
