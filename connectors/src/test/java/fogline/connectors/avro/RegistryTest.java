package fogline.connectors.avro;

import static fogline.connectors.avro.Avros.message;
import static fogline.connectors.avro.Avros.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(240)
class RegistryTest {
    private static final Schema OLD = Avros.schema("{'name':'n','type':'int'}");
    private static final Schema NEW =
            Avros.schema("{'name':'unit','type':'string','default':'C'},{'name':'n','type':'long'}");

    private static Apicurio registry;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        registry = new Apicurio(folder);
        registry.awaitReady();
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (registry != null) {
            registry.stop();
        }
    }

    @Test
    void messagesOfAnyVersionHaveTheLatestFieldsAndBadOnesAreRejects() throws Exception {
        int old = registry.register("evolving", OLD);
        byte[] latest = message(registry.register("evolving", NEW), record(NEW, "F", 2L));
        Decoder read = new Decoder(Map.of("registry", registry.url(), "subject", "evolving"))
                .messages(
                        message(old, record(OLD, 1)),
                        message(9999, record(OLD, 5)),
                        "{\"n\":6}".getBytes(UTF_8),
                        new byte[0],
                        Arrays.copyOf(latest, latest.length - 1),
                        Arrays.copyOf(latest, latest.length + 1),
                        latest);
        assertThat(read.records).containsExactly("{'unit':'C','n':1}", "{'unit':'F','n':2}");
        assertThat(read.rejects)
                .satisfiesExactly(
                        reject -> assertThat(reject).contains("in:1", "has no schema with the id 9999"),
                        reject -> assertThat(reject).contains("in:2", "wire format"),
                        reject -> assertThat(reject).contains("in:4", "cut short"),
                        reject -> assertThat(reject).contains("in:5", "goes on after its record"));
    }

    @Test
    void aSchemaMayReferToOthers() throws Exception {
        registry.register("inner", OLD);
        String outer = "{\"type\":\"record\",\"name\":\"Outer\",\"fields\":[{\"name\":\"in\",\"type\":\"Reading\"}]}";
        int id = registry.register(
                "outer",
                Map.of(
                        "schema",
                        outer,
                        "references",
                        List.of(Map.of("name", "Reading", "subject", "inner", "version", 1))));
        // A record around one field has the bytes of that field.
        Decoder read = new Decoder(Map.of("registry", registry.url(), "subject", "outer"))
                .messages(message(id, record(OLD, 3)));
        assertThat(read.records).containsExactly("{'in':{'n':3}}");
    }

    @Test
    void anUnknownSubjectIsAMistake() {
        assertThatThrownBy(() -> new Decoder(Map.of("registry", registry.url(), "subject", "absent")))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining("has no subject \"absent\"");
    }
}
