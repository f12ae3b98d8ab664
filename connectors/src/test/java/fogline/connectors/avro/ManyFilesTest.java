package fogline.connectors.avro;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.Source;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;

class ManyFilesTest {
    @Test
    void aFilesSchemaIsNotKeptOnceTheFileIsRead() throws IOException {
        Decoder decoder = new Decoder(Map.of(), new Field("n", Type.LONG));
        WeakReference<Object> schema = schemaAfterReading(decoder);
        System.gc();
        assertThat(schema.get()).isNull();
        assertThat(decoder.records).containsExactly("{'n':7}");
    }

    private static WeakReference<Object> schemaAfterReading(Decoder decoder) throws IOException {
        Schema written = Avros.schema("{'name':'n','type':'long'}");
        try (Source source = decoder.open(Avros.file("null", written, List.of(Avros.record(written, 7L))), null)) {
            source.next().decode(decoder);
            return new WeakReference<>(assertThat(source)
                    .extracting("container.schema")
                    .isEqualTo(written)
                    .actual());
        }
    }
}
