package fogline.connectors.http.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;

/** The frames on an open {@link Connection}. It answers pings, and pings a server that is silent. For one thread. */
public final class WebSocket {
    /** Takes a message piece by piece, so that none has to fit in memory. */
    public interface Pieces {
        void add(byte[] bytes, int from, int to);
    }

    /** The connection is over, for a reason that the message tells the user. */
    public static final class Ended extends IOException {
        Ended(String why) {
            super(why);
        }
    }

    private static final int CONTINUATION = 0;
    private static final int TEXT = 1;
    private static final int BINARY = 2;
    private static final int CLOSE = 8;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final int FINAL = 0x80;
    private static final int MASKED = 0x80;
    private static final int LONGEST_SHORT = 125;
    private static final int LENGTH_IN_TWO = 126;
    private static final int LENGTH_IN_EIGHT = 127;
    private static final int NO_CODE = 1005;
    private static final int CLOSED_ABRUPTLY = 1006;

    private final Connection connection;
    private final InputStream input;
    private final SecureRandom masks = new SecureRandom();
    private final byte[] buffer = new byte[64 << 10];
    private int position;
    private int filled;
    private boolean inMessage;

    /** @param silence how long to wait before a ping, and then for an answer */
    public WebSocket(Connection connection, Duration silence) throws IOException {
        this.connection = connection;
        input = connection.input(silence);
    }

    public void send(String text) throws IOException {
        send(TEXT, text.getBytes(UTF_8));
    }

    /** Reads one frame, and says whether it ends a message. Whether a text is UTF-8 is left to its format. */
    public boolean readFrame(Pieces message) throws IOException {
        int first = (int) number(1);
        int second = (int) number(1);
        long length = second == LENGTH_IN_TWO ? number(2) : second == LENGTH_IN_EIGHT ? number(8) : second;
        // The reserved bits stay in, so that a frame which sets one is of no known kind.
        int kind = first & ~FINAL;
        boolean last = (first & FINAL) != 0;
        boolean isData = inMessage ? kind == CONTINUATION : kind == TEXT || kind == BINARY;
        boolean isControl = kind >= CLOSE && kind <= PONG && last && length <= LONGEST_SHORT;
        if ((second & MASKED) != 0 || length < 0 || !(isData || isControl)) {
            throw new Ended("it has sent a frame that breaks the WebSocket protocol");
        } else if (isControl) {
            ByteBuffer content = ByteBuffer.allocate((int) length);
            pass(length, (bytes, from, to) -> content.put(bytes, from, to - from));
            answer(kind, content.array());
            return false;
        }
        pass(length, message);
        inMessage = !last;
        return last;
    }

    private void answer(int kind, byte[] content) throws IOException {
        if (kind == PING) {
            send(PONG, content);
        } else if (kind == CLOSE) {
            boolean hasCode = content.length >= Short.BYTES;
            Ended ended = closed(hasCode ? ByteBuffer.wrap(content).getChar() : NO_CODE);
            try {
                send(CLOSE, Arrays.copyOf(content, hasCode ? Short.BYTES : 0));
            } catch (IOException e) {
                ended.addSuppressed(e);
            }
            throw ended;
        }
    }

    private void send(int kind, byte[] content) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(2 + Long.BYTES + Integer.BYTES + content.length);
        frame.put((byte) (FINAL | kind));
        if (content.length <= LONGEST_SHORT) {
            frame.put((byte) (MASKED | content.length));
        } else if (content.length <= Character.MAX_VALUE) {
            frame.put((byte) (MASKED | LENGTH_IN_TWO)).putChar((char) content.length);
        } else {
            frame.put((byte) (MASKED | LENGTH_IN_EIGHT)).putLong(content.length);
        }
        byte[] mask = new byte[Integer.BYTES];
        masks.nextBytes(mask);
        frame.put(mask);
        for (int at = 0; at < content.length; at++) {
            frame.put((byte) (content[at] ^ mask[at % mask.length]));
        }
        connection.write(Arrays.copyOf(frame.array(), frame.position()));
    }

    private long number(int bytes) throws IOException {
        long number = 0;
        for (int left = bytes; left > 0; left--) {
            if (position == filled) {
                fill();
            }
            number = number << Byte.SIZE | (buffer[position++] & 0xFF);
        }
        return number;
    }

    private void pass(long length, Pieces pieces) throws IOException {
        for (long left = length; left > 0; ) {
            if (position == filled) {
                fill();
            }
            int count = (int) Math.min(left, filled - position);
            pieces.add(buffer, position, position + count);
            position += count;
            left -= count;
        }
    }

    private void fill() throws IOException {
        if (!fillInTime()) {
            send(PING, new byte[0]);
            if (!fillInTime()) {
                throw new Ended("it does not answer a ping");
            }
        }
    }

    private boolean fillInTime() throws IOException {
        int count;
        try {
            count = input.read(buffer);
        } catch (SocketTimeoutException e) {
            return false;
        }
        if (count < 0) {
            throw closed(CLOSED_ABRUPTLY);
        }
        position = 0;
        filled = count;
        return true;
    }

    private static Ended closed(int code) {
        return new Ended("the connection was closed with code " + code);
    }
}
