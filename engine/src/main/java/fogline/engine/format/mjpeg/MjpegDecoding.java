package fogline.engine.format.mjpeg;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Values;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.engine.format.Messages;
import fogline.engine.format.Versioned;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the frames of a stream or of messages.
 *
 * @param whole makes a record of each frame
 */
record MjpegDecoding(Decoding whole, long maxRecord) implements Decoding {
    private static final int POSITION_VERSION = 1;

    @Override
    public List<Field> fields() {
        return whole.fields();
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) throws IOException {
        byte[] position = context.position();
        DataInputStream stored = position == null ? null : Versioned.read(POSITION_VERSION, position);
        long offset = stored == null ? 0 : stored.readLong();
        long passed = stored == null ? 0 : stored.readLong();
        bytes.skipNBytes(offset);
        Frames frames = new Frames(bytes, offset, maxRecord);
        return new Source() {
            private long number = passed;

            @Override
            public @Nullable Piece next() throws IOException {
                Frames.Frame frame = frames.next();
                if (frame == null) {
                    return null;
                }
                byte[] key = Long.toString(++number).getBytes(UTF_8);
                Message message = new Message(frame.bytes(), "", key, Values.now(), name, number);
                byte[] after = Versioned.write(POSITION_VERSION, out -> {
                    out.writeLong(frames.offset());
                    out.writeLong(number);
                });
                String fault = frame.fault();
                Piece piece = fault == null
                        ? whole.messages(List.of(message), context)
                        : new Work(frame.bytes().length, into -> into.reject(message.where(), frame.bytes(), fault));
                return piece.at("", () -> after);
            }

            @Override
            public void close() throws IOException {
                bytes.close();
            }
        };
    }

    @Override
    public Piece messages(List<Message> messages, ReadContext context) {
        return new Work(Messages.bytesHeld(messages), into -> {
            List<Message> sound = new ArrayList<>();
            messages.forEach(message -> cut(message, sound, into));
            whole.messages(sound, context).decode(into);
        });
    }

    private void cut(Message message, List<Message> sound, Piece.Decoded rejects) {
        Frames frames = new Frames(new ByteArrayInputStream(message.payload()), 0, maxRecord);
        try {
            for (Frames.Frame frame = frames.next(); frame != null; frame = frames.next()) {
                if (frame.fault() == null) {
                    sound.add(message.withPayload(frame.bytes()));
                } else {
                    rejects.reject(message.where(), frame.bytes(), frame.fault());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Work(long bytesHeld, Consumer<Decoded> work) implements Piece {
        @Override
        public void decode(Decoded into) {
            work.accept(into);
        }
    }
}
