package fogline.engine.file;

import fogline.api.io.Encoding;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Puts a format's header, separators and footer around the batches of one stream. */
final class Framing {
    private final Encoding encoding;
    private boolean started;

    /** Takes whether the stream has its header already. */
    Framing(Encoding encoding, boolean started) {
        this.encoding = encoding;
        this.started = started;
    }

    /** What comes before the next batch. */
    byte[] before() {
        return started ? encoding.separator() : encoding.header();
    }

    void write(ByteBuffer batch, OutputStream out) throws IOException {
        out.write(before());
        started = true;
        out.write(batch.array(), batch.arrayOffset() + batch.position(), batch.remaining());
        out.flush();
    }

    void finish(OutputStream out) throws IOException {
        if (!started) {
            out.write(encoding.header());
        }
        out.write(encoding.footer());
    }
}
