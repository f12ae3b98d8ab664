package fogline.connectors.avro;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.api.io.Source;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Options;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.value.JsonValues;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Drives the format as a connector does, and keeps its records as JSON with single quotes. */
final class Decoder implements Piece.Decoded {
    final List<String> records = new ArrayList<>();
    final List<String> rejects = new ArrayList<>();
    final List<String> notices = new CopyOnWriteArrayList<>();

    private static final Place PLACE = new Place("flow.yaml", 1, 1, 1);

    private final Decoding decoding;
    private final ReadContext context;

    Decoder(Map<String, String> options, Field... fields) {
        AvroFormat format = new AvroFormat();
        decoding = format.decoding(
                options(format.reading(), options),
                Stream.of(fields)
                        .map(field -> DeclaredField.plain(field, PLACE))
                        .toList());
        BitSet used = new BitSet();
        used.set(0, decoding.fields().size());
        context = new ReadContext(new Schema(decoding.fields(), null), used, Path.of(""), null, new Notices());
    }

    static Options options(Declaration declaration, Map<String, String> written) {
        List<Named<Setting>> entries = new ArrayList<>();
        written.forEach((name, value) -> entries.add(new Named<>(scalar(name), scalar(value))));
        Mistakes mistakes = new Mistakes();
        Options options = declaration.read(new Setting.Mapping(entries, PLACE), mistakes);
        mistakes.throwIfAny();
        return options;
    }

    Source open(byte[] file, byte[] position) throws IOException {
        return decoding.open(new ByteArrayInputStream(file), "in", context.at(position));
    }

    Decoder read(byte[] file, byte[] position) throws IOException {
        try (Source source = open(file, position)) {
            for (Piece piece = source.next(); piece != null; piece = source.next()) {
                piece.decode(this);
            }
        }
        return this;
    }

    Decoder messages(byte[]... payloads) {
        List<Message> messages = IntStream.range(0, payloads.length)
                .mapToObj(index -> new Message(payloads[index], "topic", new byte[0], 0, "in", index))
                .toList();
        decoding.messages(messages, context).decode(this);
        return this;
    }

    @Override
    public void emit(Batch batch) {
        for (int row = 0; row < batch.size(); row++) {
            records.add(JsonValues.object(batch, row).replace('"', '\''));
        }
    }

    @Override
    public void reject(String where, byte[] record, String reason) {
        rejects.add(where + " " + reason);
    }

    private static Scalar scalar(String text) {
        return new Scalar(text, text, true, Path.of(""), PLACE);
    }

    private final class Notices implements Reporter {
        @Override
        public void notice(String message) {
            notices.add(message);
        }

        @Override
        public void gauge(String name, LongSupplier value) {}

        @Override
        public void changed() {}

        @Override
        public void reject(List<Refusal> refusals) {
            throw new AssertionError(refusals);
        }

        @Override
        public void fail(IOException cause) {
            throw new AssertionError(cause);
        }
    }
}
