package fogline.connectors.avro;

import fogline.api.data.Field;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.Preview;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import fogline.engine.format.json.JsonFormat;
import fogline.engine.value.BadValue;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;

/**
 * Reads Avro for one source.
 *
 * @param json reads the fields from each record's JSON
 * @param longest the limit for a record, and for a file's header and blocks
 */
record AvroDecoding(Decoding json, Expectation expected, long longest, WireFormat wire) implements Decoding {
    static Decoding of(Options options, List<DeclaredField> declared, Preview preview) {
        Optional<Registry> registry = AvroOptions.registry(options);
        long longest = options.get(Chunker.MAX_RECORD);
        Optional<Schema> own =
                declared.isEmpty() ? Optional.of(ownSchema(options, registry, preview)) : Optional.empty();
        List<DeclaredField> fields = own.map(schema -> Schemas.fields(schema).stream()
                        .map(field -> DeclaredField.plain(field, options.place()))
                        .toList())
                .orElse(declared);
        Expectation expected = own.isPresent() ? Expectation.of(own.get()) : Expectation.of(declared);
        return new AvroDecoding(
                new JsonFormat().decoding(options, fields), expected, longest, new WireFormat(registry));
    }

    @Override
    public List<Field> fields() {
        return json.fields();
    }

    @Override
    public List<String> warnings() {
        return json.warnings();
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) {
        return new ContainerSource(new AvroDecoding(json, expected.forOneFile(), longest, wire), bytes, name, context);
    }

    @Override
    public Piece messages(List<Message> messages, ReadContext context) {
        return wire.piece(this, messages, context);
    }

    private static Schema ownSchema(Options options, Optional<Registry> registry, Preview preview) {
        try {
            if (registry.isPresent()) {
                return registry.get().latest(AvroOptions.subject(options));
            }
            try (InputStream first = new BufferedInputStream(preview.open())) {
                return Container.read(first, options.get(Chunker.MAX_RECORD)).schema();
            }
        } catch (IOException | BadValue e) {
            String cause = e instanceof NoSuchFileException missing
                    ? "there is no file " + missing.getFile()
                    : e instanceof AccessDeniedException denied
                            ? "you have no permission to read " + denied.getFile()
                            : e instanceof EOFException ? "the file is empty or cut short" : e.getMessage();
            throw new FlowException(
                    options.place(),
                    "the fields are to come from Avro's schema, but " + cause
                            + ". With \"fields\", the flow needs no schema to start.");
        }
    }
}
