package fogline.connectors.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fogline.connectors.RunningFlow;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.message.BinaryMessageDecoder;
import org.apache.avro.message.SchemaStore;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

class LinkTest extends WithLink {
    private static final String ALL_TYPES =
            "t: long, 'a b': string, a_b: double, 1st: boolean, at: timestamp, raw: bytes, any: json, list: array<long>";

    @Test
    void everyTypeAndNameArrivesAsItLeft() throws Exception {
        List<String> records = List.of(
                "{\"t\":1,\"a b\":\"é\\n\",\"a_b\":-0.5,\"1st\":true,\"at\":\"2024-01-02T03:04:05.123456789Z\",\"raw\":\"AAH/\",\"any\":{\"k\":[1,null]},\"list\":[1,null,3]}",
                "{\"t\":2,\"a b\":null,\"a_b\":null,\"1st\":null,\"at\":null,\"raw\":null,\"any\":null,\"list\":[]}");
        Files.write(edge().resolve("in.jsonl"), records);

        RunningFlow.start(
                        edge(),
                        "steps: {in: {read: {uri: in.jsonl, fields: {%s}}}, out: {write: {uri: '%s', link: {}}}}"
                                .formatted(ALL_TYPES, cluster.uri("types")))
                .finish();
        RunningFlow.start(folder, reader("types", "input: finite, time: none", ALL_TYPES, ""))
                .finish();

        assertThat(written()).isEqualTo(records);
    }

    @Test
    void avroItselfReadsAMessageWithTheStoredSchema() throws Exception {
        send("plain", "", 7);

        byte[] message = cluster.bytes("plain").stream()
                .max(Comparator.comparing(bytes -> bytes.length))
                .orElseThrow();
        SchemaStore.Cache schemas = new SchemaStore.Cache();
        cluster.values(LinkTopics.SCHEMAS).forEach(text -> schemas.addSchema(new Schema.Parser().parse(text)));
        GenericRecord read = new BinaryMessageDecoder<GenericRecord>(new GenericData(), null, schemas).decode(message);

        assertThat(read.get("source")).hasToString("in");
        assertThat((long) read.get("created") / 1_000_000)
                .isBetween(System.currentTimeMillis() - 120_000, System.currentTimeMillis());
        assertThat(read.get("records")).hasToString("[{\"time\": 7000000000, \"data\": {\"t\": 7}}]");
    }

    @Test
    void recordsAreLateForTheReaderJustWhereTheyWereForTheWriter() throws Exception {
        send("late", "", 1, 2, 15, 3, 16, 25, 17, 26);
        String window = "count: {window: {size: 10s, compute: {n: count(*)}}},";

        RunningFlow reader = RunningFlow.start(folder, reader("late", "input: finite, time: s", "t: long", window));
        reader.finish();
        RunningFlow whole = RunningFlow.start(
                edge(), "name: whole\nsteps: {%s, %s out: {write: whole.jsonl}}".formatted(source(), window));
        whole.finish();

        assertThat(written()).hasSize(3).isEqualTo(RunningFlow.lines(edge().resolve("whole.jsonl")));
        assertThat(reader.rejects()).hasSize(2).hasSameSizeAs(whole.rejects());
    }

    @Test
    void theLastTimeBeforeTheEndCompletesASilence() throws Exception {
        send("last", "few: {filter: t < 5},", 1, 2, 30);

        RunningFlow.start(folder, reader("last", "input: finite, time: s", "t: long", "gap: {silence: {after: 10s}},"))
                .finish();

        assertThat(written()).containsExactly("{\"last_seen\":2}");
    }

    @Test
    void aWriterThatFiltersOutEverythingStillClosesWindows() throws Exception {
        cluster.create("readings", 1);
        cluster.send("readings", 0, Cluster.times(1, 2));
        String writer =
                "steps: {in: {read: {uri: '%s', fields: {t: {type: long, unit: s}}, time: t, lateness: 0s, idle: 1h}}, few: {filter: t < 5}, out: {write: {uri: '%s', link: {}}}}"
                        .formatted(cluster.uri("readings"), cluster.uri("quiet"));

        try (RunningFlow edge = RunningFlow.start(edge(), writer);
                RunningFlow cloud = RunningFlow.start(
                        folder,
                        reader(
                                "quiet",
                                "time: s",
                                "t: long",
                                "count: {window: {size: 10s, compute: {n: count(*)}}},"))) {
            cloud.until(() -> cloud.counts().read() == 2);
            assertThat(written()).isEmpty();
            cluster.send("readings", 0, Cluster.times(11));
            edge.until(() -> !written().isEmpty());
        }

        assertThat(written()).containsExactly("{\"window_start\":0,\"window_end\":10,\"n\":2}");
    }

    @Test
    void messagesThatComeAgainAreDroppedAndStraysAreRejects() throws Exception {
        send("origin", "", 1, 2, 3);
        List<byte[]> messages = cluster.bytes("origin");
        cluster.create("twice", 1);
        cluster.send("twice", 0, "{\"t\":9}");
        cluster.sendBytes("twice", messages.subList(0, messages.size() - 1));
        cluster.sendBytes("twice", messages);

        RunningFlow reader = RunningFlow.start(folder, reader("twice"));
        reader.finish();

        assertThat(written()).containsExactly(Cluster.times(1, 2, 3));
        assertThat(reader.rejects()).singleElement().asString().contains("not from the micro-flow");
    }

    @Test
    void aGapIsAnError() throws Exception {
        send("gap", "", 1, 2, 3);
        long last = cluster.bytes("gap").size() - 1L;
        cluster.admin()
                .deleteRecords(Map.of(new TopicPartition("gap", 0), RecordsToDelete.beforeOffset(last)))
                .all()
                .get();

        assertThatThrownBy(RunningFlow.start(folder, reader("gap"))::finish)
                .hasMessageContaining("the link lacks its records 0 to 2");
    }

    @Test
    void aReaderTakesTheFieldsThatItDeclaresAndNamesThoseThatDoNotFit() throws Exception {
        send("fields", "more: {set: {name: \"'x'\", nothing: 'NULL'}},", 4);

        assertThatThrownBy(RunningFlow.start(folder, reader("fields", "input: finite", "nane: string", ""))::finish)
                .hasMessageContaining("carries no field \"nane\". Did you mean \"name\"?");
        assertThatThrownBy(RunningFlow.start(folder, reader("fields", "input: finite", "t: double", ""))::finish)
                .hasMessageContaining("\"t\" as long, and it is declared as double");
        RunningFlow.start(folder, reader("fields", "input: finite", "nothing: long, t: long", ""))
                .finish();

        assertThat(written()).containsExactly("{\"nothing\":null,\"t\":4}");
    }

    @Test
    void recordsNeedNoFields() throws Exception {
        Files.write(edge().resolve("in.jsonl"), List.of(Cluster.times(1, 2, 3)));
        RunningFlow.start(
                        edge(),
                        "steps: {%s, out: {write: {uri: '%s', link: {fields: []}}}}"
                                .formatted(source(), cluster.uri("bare")))
                .finish();

        RunningFlow.start(
                        folder,
                        reader(
                                "bare",
                                "input: finite, time: s",
                                "",
                                "count: {window: {size: 10s, compute: {n: count(*)}}},"))
                .finish();

        assertThat(written()).containsExactly("{\"window_start\":0,\"window_end\":10,\"n\":3}");
    }

    @Test
    void aTopicThatWasThereAlreadyLetsNothingExpire() throws Exception {
        cluster.create("made", 1);
        send("made", "", 1);

        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, "made");
        await().untilAsserted(() -> assertThat(cluster.admin()
                        .describeConfigs(List.of(topic))
                        .all()
                        .get()
                        .get(topic)
                        .get("retention.ms")
                        .value())
                .isEqualTo("-1"));
    }

    @Test
    void aSilentWriterHoldsWindowsOpenUnlessTheReaderSetsALimit() throws Exception {
        cluster.create("local", 1);
        cluster.send("local", 0, Cluster.times(1, 11));
        String text = """
steps:
  far: {read: {uri: '%s', fields: {t: long}, link: {time: s, %s}}}
  near: {read: {uri: '%s', fields: {t: {type: long, unit: s}}, time: t, lateness: 0s, idle: 1h}}
  count: {from: [far, near], window: {size: 10s, compute: {n: count(*)}}}
  out: {write: out.jsonl}
""";

        try (RunningFlow patient =
                        RunningFlow.start(edge(), text.formatted(cluster.uri("absent"), "", cluster.uri("local")));
                RunningFlow limited = RunningFlow.start(
                        folder, text.formatted(cluster.uri("absent"), "wait: 2s", cluster.uri("local")))) {
            limited.until(() -> written().size() == 1);
            assertThat(patient.counts().read()).isEqualTo(2);
            assertThat(patient.counts().written()).isZero();
        }
    }
}
