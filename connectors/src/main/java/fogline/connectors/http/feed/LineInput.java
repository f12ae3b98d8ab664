package fogline.connectors.http.feed;

import fogline.engine.format.Lines;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream at LF, CR LF or CR, and gives each line as soon as it has ended. */
final class LineInput {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputStream stream;
    private final long limit;
    private final byte[] buffer = new byte[16 << 10];
    private int position;
    private int filled;
    private int markPassed;
    private boolean afterReturn;
    private boolean ended;

    LineInput(InputStream stream, long limit) {
        this.stream = stream;
        this.limit = limit;
    }

    /** The next line, without its break; null at the end. */
    @Nullable
    Payload next() throws IOException {
        Payload line = new Payload(limit);
        while (fill()) {
            if (markPassed < BYTE_ORDER_MARK.length) {
                passMark(line);
            } else if (afterReturn) {
                position += buffer[position] == '\n' ? 1 : 0;
                afterReturn = false;
            } else {
                int end = Lines.nextBreak(buffer, position, filled);
                line.add(buffer, position, end);
                position = end;
                if (end < filled) {
                    afterReturn = buffer[position++] == '\r';
                    return line;
                }
            }
        }
        return line.isEmpty() ? null : line;
    }

    private void passMark(Payload line) {
        if (buffer[position] == BYTE_ORDER_MARK[markPassed]) {
            position++;
            markPassed++;
        } else {
            line.add(BYTE_ORDER_MARK, 0, markPassed);
            markPassed = BYTE_ORDER_MARK.length;
        }
    }

    private boolean fill() throws IOException {
        while (position == filled && !ended) {
            int count = stream.read(buffer);
            ended = count < 0;
            position = 0;
            filled = Math.max(count, 0);
        }
        return position < filled;
    }
}
