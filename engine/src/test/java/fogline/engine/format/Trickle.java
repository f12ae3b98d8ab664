package fogline.engine.format;

import java.io.ByteArrayInputStream;

/** A stream that gives a few bytes at each read, as a pipe may. */
public final class Trickle extends ByteArrayInputStream {
    private final int most;

    public Trickle(byte[] bytes, int most) {
        super(bytes);
        this.most = most;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        return super.read(into, offset, Math.min(length, most));
    }
}
