package fogline.api.io;

import fogline.api.data.Batch;
import fogline.api.step.Output;
import java.io.Closeable;
import java.io.IOException;

/** Where records leave a flow. Its exceptions' messages are for the user, and name the place and the cause. */
public interface Sink extends Closeable {
    /** Gets a batch ready to be written, and may reject rows of it. Many threads call this at once. */
    Delivery prepare(Batch batch, Output rejects);

    /** Completes the output after the last delivery. A run that fails closes the sink without this. */
    void finish() throws IOException;

    /** Records that are ready to be written. */
    interface Delivery {
        /** Writes them where readers can see them. One thread calls this at a time, in stream order. */
        void write() throws IOException;
    }

    /** The reader wants no more, as after {@code | head}. That is no failure: the flow's other outputs go on. */
    final class ReaderGone extends IOException {}
}
