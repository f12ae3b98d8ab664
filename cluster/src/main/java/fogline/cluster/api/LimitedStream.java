package fogline.cluster.api;

import fogline.cluster.message.Refused;
import java.io.IOException;
import java.io.InputStream;

/** A stream that is refused as soon as it passes a size. Closing it leaves its source open. */
class LimitedStream extends InputStream {
    private final InputStream source;
    private final long mostBytes;
    private long bytesRead;

    LimitedStream(InputStream source, long mostBytes) {
        this.source = source;
        this.mostBytes = mostBytes;
    }

    static Refused tooLarge(long mostBytes) {
        return new Refused(Refused.TOO_LARGE, "this body can be at most " + (mostBytes >> 20) + " MiB");
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int from, int count) throws IOException {
        int read = source.read(bytes, from, count);
        bytesRead += Math.max(read, 0);
        if (bytesRead > mostBytes) {
            throw tooLarge(mostBytes);
        }
        return read;
    }
}
