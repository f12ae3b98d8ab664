package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.engine.value.Words;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Messages laid end to end, so that they can be scanned as one {@link Chunk}. A zero byte follows each, which stops a
 * scanner as the chunk's own padding does.
 */
public final class Messages {
    /** The rule of a format in which a message is one record, whatever it holds. */
    public static final RecordEnds WHOLE = new RecordEnds() {
        @Override
        public int endOfRecord(byte[] bytes, int start, int to) {
            return to;
        }
    };

    private static final int BYTES_BESIDE_PAYLOAD = 80;
    private static final int BYTE_ORDER_MARK = 0xBF_BB_EF;

    private final Message[] messages;
    private final int[] starts;
    private final byte[] bytes;

    private Messages(Message[] messages) {
        this.messages = messages;
        starts = new int[messages.length + 1];
        for (int index = 0; index < messages.length; index++) {
            starts[index + 1] = Math.addExact(starts[index], messages[index].payload().length + 1);
        }
        bytes = new byte[length() + Chunk.PADDING];
        for (int index = 0; index < messages.length; index++) {
            byte[] payload = messages[index].payload();
            System.arraycopy(payload, 0, bytes, starts[index], payload.length);
        }
    }

    /** Turns joined messages into batches, each with the chunk as its origin. Many threads call it at once. */
    public interface Decoder {
        void decode(Messages messages, Chunk chunk, Piece.Decoded into);
    }

    /** The records of these messages. One that is too long, or is not text in this charset, is a reject. */
    public static Piece piece(List<Message> messages, Charset charset, long longest, RecordEnds ends, Decoder decoder) {
        return new Piece() {
            @Override
            public long bytesHeld() {
                return Messages.bytesHeld(messages);
            }

            @Override
            public void decode(Decoded into) {
                Messages joined = new Messages(admit(messages, charset, longest, into));
                decoder.decode(joined, new Chunk(joined, ends), joined.stamping(into));
            }
        };
    }

    public static long bytesHeld(List<Message> messages) {
        long bytes = 0;
        for (Message message : messages) {
            bytes += message.payload().length + BYTES_BESIDE_PAYLOAD;
        }
        return bytes;
    }

    public int count() {
        return messages.length;
    }

    public int start(int index) {
        return starts[index];
    }

    /** As {@link #start}, but after any byte-order mark. */
    public int startOfText(int index) {
        int start = starts[index];
        return (Words.at(bytes, start) & 0xFF_FF_FF) == BYTE_ORDER_MARK ? start + 3 : start;
    }

    public int end(int index) {
        return starts[index + 1] - 1;
    }

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return starts[messages.length];
    }

    Message at(int mark) {
        return messages[indexAt(mark)];
    }

    int indexAt(int mark) {
        int found = Arrays.binarySearch(starts, mark);
        return found >= 0 ? found : -found - 2;
    }

    /** The messages themselves are kept beside the joined copy. */
    long bytesHeld() {
        return 2L * bytes.length + (long) BYTES_BESIDE_PAYLOAD * messages.length;
    }

    private static Message[] admit(List<Message> messages, Charset charset, long longest, Piece.Decoded into) {
        boolean isUtf8 = charset.equals(UTF_8);
        List<Message> admitted = new ArrayList<>(messages.size());
        for (Message message : messages) {
            try {
                if (message.payload().length > longest) {
                    byte[] kept = Arrays.copyOf(message.payload(), (int) Math.min(longest, Chunker.KEPT_OF_REFUSED));
                    into.reject(message.where(), kept, Chunker.tooLong(longest));
                } else {
                    admitted.add(isUtf8 ? message : inUtf8(message, charset));
                }
            } catch (CharacterCodingException e) {
                into.reject(message.where(), message.payload(), "the message holds bytes that are not " + charset);
            }
        }
        return admitted.toArray(new Message[0]);
    }

    private static Message inUtf8(Message message, Charset charset) throws CharacterCodingException {
        return message.withPayload(charset.newDecoder()
                .decode(ByteBuffer.wrap(message.payload()))
                .toString()
                .getBytes(UTF_8));
    }

    private Piece.Decoded stamping(Piece.Decoded into) {
        return new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                into.emit(
                        batch.withTimes(arrivals(requireNonNull(batch.origin()).marks(), batch.size())));
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                into.reject(where, record, reason);
            }
        };
    }

    private long[] arrivals(int[] marks, int rows) {
        long[] times = new long[rows];
        int index = indexAt(marks[0]);
        for (int row = 0; row < rows; row++) {
            while (marks[row] >= starts[index + 1]) {
                index++;
            }
            times[row] = messages[index].received();
        }
        return times;
    }
}
