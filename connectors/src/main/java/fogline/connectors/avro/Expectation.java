package fogline.connectors.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import fogline.api.io.DeclaredField;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.EncoderFactory;

/** What the flow expects of a record, whichever version of a schema wrote it. Threads may share it. */
final class Expectation {
    private final List<Schema.Field> fields;
    private final List<String> numbers;

    /** By identity, since comparing schemas is slow. */
    private final Map<Schema, Members> known = Collections.synchronizedMap(new IdentityHashMap<>());

    /**
     * How to write the fields of one writer's record.
     *
     * @param keys the JSON before each field's value
     * @param numbers the fields that the flow declares as numbers, whatever their logical type
     * @param defaults the JSON members for the fields that the writer lacks, each with a comma after it
     */
    record Members(List<byte[]> keys, BitSet numbers, byte[] defaults) {}

    private Expectation(List<Schema.Field> fields, List<String> numbers) {
        this.fields = fields;
        this.numbers = numbers;
    }

    static Expectation of(Schema reader) {
        return new Expectation(reader.getType() == Schema.Type.RECORD ? reader.getFields() : List.of(), List.of());
    }

    static Expectation of(List<DeclaredField> declared) {
        return new Expectation(
                List.of(),
                declared.stream()
                        .filter(field -> field.type().isNumber())
                        .flatMap(field -> field.from().stream())
                        .toList());
    }

    /** Each file brings a schema object of its own, which must not be remembered once the file is read. */
    Expectation forOneFile() {
        return new Expectation(fields, numbers);
    }

    Members membersOf(Schema writer) {
        return known.computeIfAbsent(writer, this::match);
    }

    private Members match(Schema writer) {
        List<String> names = new ArrayList<>(
                writer.getFields().stream().map(Schema.Field::name).toList());
        ByteSink defaults = new ByteSink(0);
        for (Schema.Field field : fields) {
            if (!names.contains(field.name())) {
                names.replaceAll(name -> field.aliases().contains(name) ? field.name() : name);
            }
            if (Names.indexOf(names, field.name()) < 0 && field.hasDefaultValue()) {
                defaults.put(key(field.name()));
                defaults.put(defaultOf(field));
                defaults.put(',');
            }
        }
        BitSet plain = new BitSet();
        numbers.stream()
                .mapToInt(name -> Names.indexOf(names, name))
                .filter(index -> index >= 0)
                .forEach(plain::set);
        return new Members(names.stream().map(Expectation::key).toList(), plain, defaults.toArray());
    }

    private static byte[] key(String name) {
        ByteSink key = new ByteSink(32);
        JsonValues.writeString(name, key);
        key.put(':');
        return key.toArray();
    }

    /** Registries hold schemas whose defaults do not fit their fields. Such a default counts as none. */
    private static byte[] defaultOf(Schema.Field field) {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            new GenericDatumWriter<>(field.schema())
                    .write(
                            GenericData.get().getDefaultValue(field),
                            EncoderFactory.get().directBinaryEncoder(out, null));
            return new Transcoder(out.toByteArray(), 0, out.size(), Integer.MAX_VALUE).value(field.schema());
        } catch (IOException | AvroRuntimeException e) {
            return "null".getBytes(UTF_8);
        }
    }
}
