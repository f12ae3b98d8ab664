package fogline.engine.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.Message;
import fogline.engine.value.ByteSink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Messages on their way into one {@link Entry}, with what to run once they are durable. */
final class MessageGroup {
    private final ByteSink bytes;
    private final List<Runnable> callbacks = new ArrayList<>();

    MessageGroup(int expectedBytes) {
        bytes = new ByteSink(expectedBytes);
    }

    void add(Message message, Runnable whenDurable) {
        int at = bytes.size();
        byte[] topic = message.topic().getBytes(UTF_8);
        byte[] stream = message.stream().getBytes(UTF_8);
        int length = Long.BYTES
                + 4 * Integer.BYTES
                + topic.length
                + stream.length
                + message.key().length
                + message.payload().length;
        ByteBuffer out = ByteBuffer.wrap(bytes.ensure(length), at, length).putLong(message.received());
        put(message.payload(), out);
        put(topic, out);
        put(message.key(), out);
        put(stream, out);
        bytes.resize(at + length);
        callbacks.add(whenDurable);
    }

    int size() {
        return bytes.size();
    }

    void appendTo(Log log) throws IOException {
        log.append(callbacks.size(), bytes.toArray());
    }

    void acknowledge() {
        callbacks.forEach(Runnable::run);
    }

    /** The messages of an entry. For people, their numbers count from one. */
    static List<Message> read(Entry entry) {
        ByteBuffer in = ByteBuffer.wrap(entry.bytes());
        List<Message> messages = new ArrayList<>(entry.count());
        for (long number = entry.first() + 1; number <= entry.end(); number++) {
            long received = in.getLong();
            messages.add(new Message(
                    part(in), new String(part(in), UTF_8), part(in), received, new String(part(in), UTF_8), number));
        }
        return messages;
    }

    private static void put(byte[] part, ByteBuffer out) {
        out.putInt(part.length).put(part);
    }

    private static byte[] part(ByteBuffer in) {
        byte[] part = new byte[in.getInt()];
        in.get(part);
        return part;
    }
}
