package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.BatchBuilder;
import fogline.api.data.Schema;
import fogline.api.data.Values;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.engine.value.ByteSink;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes rows in a format, as a sink would. */
public final class Writing {
    private Writing() {}

    /** Each row is a batch of its own first, and then all are one; both must give the same bytes. */
    public static byte[] of(Format format, Map<String, String> options, List<List<Object>> rows, Declared... fields) {
        Schema schema =
                new Schema(Stream.of(fields).map(field -> field.build().field()).toList(), null);
        Encoding encoding = format.encoding(Reading.options(format.writing(), options), schema);
        byte[] singly = stream(encoding, schema, rows.stream().map(List::of).toList());
        assertThat(stream(encoding, schema, rows.isEmpty() ? List.of() : List.of(rows)))
                .isEqualTo(singly);
        return singly;
    }

    public static String text(Format format, Map<String, String> options, List<List<Object>> rows, Declared... fields) {
        return new String(of(format, options, rows, fields), UTF_8);
    }

    private static byte[] stream(Encoding encoding, Schema schema, List<List<List<Object>>> batches) {
        ByteSink sink = new ByteSink(0);
        sink.put(encoding.header());
        for (int index = 0; index < batches.size(); index++) {
            BatchBuilder batch = new BatchBuilder(schema);
            for (List<Object> row : batches.get(index)) {
                IntStream.range(0, row.size()).forEach(field -> Values.add(batch.column(field), row.get(field)));
                batch.endRow(0);
            }
            sink.put(index > 0 ? encoding.separator() : new byte[0]);
            ByteBuffer bytes = encoding.encode(batch.build());
            while (bytes.hasRemaining()) {
                sink.put(bytes.get());
            }
        }
        sink.put(encoding.footer());
        return sink.toArray();
    }
}
