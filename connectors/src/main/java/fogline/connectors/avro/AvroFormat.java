package fogline.connectors.avro;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.io.Preview;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import java.util.List;

/** The {@code avro} format. */
@AutoService(Format.class)
public final class AvroFormat implements Format {
    @Override
    public Declaration reading() {
        return Declaration.of("avro", """
                        Avro container files, plain or packed with deflate, snappy, zstandard, bzip2 or xz; or \
                        messages in the Confluent wire format, with `registry`.

                        It needs no `fields`: they are those of the first file, or of the subject's latest schema, \
                        when the flow is checked. Data of another version is matched by name or alias, and a field \
                        that it lacks has its default, or is NULL. With `fields`, which may be paths as in `jsonl`, \
                        nothing is opened before the run, so the flow can start while the registry is down; a field \
                        that a record lacks is then NULL.

                        Values are plain: a union is its value, an enum, UUID, date or time of day a string, a decimal \
                        a `double` (declare it as `string` to keep every digit), and a nested record or map `json`. \
                        NaN is NULL. Data that is no record is the field `value`. `$raw` and rejects show a record as JSON.

                        A registry that is down is waited for. A message whose schema it does not know is a reject, \
                        and an empty message holds no record.\
                        """)
                .withExample("read: {uri: readings.avro, time: ts}")
                .takes(AvroOptions.REGISTRY, AvroOptions.SUBJECT, AvroOptions.REGISTRY_CA, Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of("avro", """
                        An Avro container file; or messages in the Confluent wire format, whose schema is registered \
                        with `registry`. Every field may be null, which is also its default, so fields can be added \
                        and removed later. A `json` field is written as a string.\
                        """)
                .withExample("write: {uri: archive.avro, codec: zstandard}")
                .takes(
                        AvroOptions.REGISTRY,
                        AvroOptions.SUBJECT,
                        AvroOptions.REGISTRY_CA,
                        AvroOptions.CODEC,
                        AvroOptions.RECORD_NAME,
                        AvroOptions.TIME_UNIT);
    }

    @Override
    public List<String> extensions() {
        return List.of("avro");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return decoding(options, fields, Preview.NONE);
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields, Preview preview) {
        return AvroDecoding.of(options, fields, preview);
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        return AvroEncoding.of(options, schema);
    }
}
