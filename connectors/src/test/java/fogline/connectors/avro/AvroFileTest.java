package fogline.connectors.avro;

import static fogline.connectors.avro.Avros.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.Piece;
import fogline.api.io.Source;
import fogline.api.option.FlowException;
import fogline.connectors.RunningFlow;
import fogline.engine.sample.FlowSketch;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AvroFileTest {
    private static final Schema COUNTED = Avros.schema("{'name':'n','type':'long'},{'name':'s','type':'string'}");
    private static final List<GenericRecord> HUNDRED =
            LongStream.range(0, 100).mapToObj(n -> record(COUNTED, n, "text")).toList();
    private static final List<String> NUMBERS =
            LongStream.range(0, 100).mapToObj(n -> "{'n':" + n + "}").toList();

    @TempDir
    Path folder;

    @Test
    void unionsAndLogicalTypesArePlainValues() throws Exception {
        Schema schema = Avros.schema("""
                {'name':'s','type':['null','string']},
                {'name':'d','type':['null',{'type':'bytes','logicalType':'decimal','precision':16,'scale':2}]},
                {'name':'t','type':['null',{'type':'long','logicalType':'timestamp-micros'}]}""");
        write(
                "in.avro",
                schema,
                record(schema, "a", ByteBuffer.wrap(new byte[] {33}), 1700000000123456L),
                record(schema));
        assertThat(read("in.avro"))
                .containsExactly(
                        "{'s':'a','d':0.33,'t':'2023-11-14T22:13:20.123456Z'}", "{'s':null,'d':null,'t':null}");
    }

    @Test
    void everyOtherTypeIsPlainTooAndPathsReachInside() throws Exception {
        Schema schema = Avros.schema("""
                {'name':'in','type':{'type':'record','name':'In','fields':[{'name':'f','type':'float'},{'name':'next','type':['null','In']}]}},
                {'name':'list','type':{'type':'array','items':'long'}},
                {'name':'map','type':{'type':'map','values':['boolean','string']}},
                {'name':'state','type':{'type':'enum','name':'State','symbols':['OFF','ON']}},
                {'name':'raw','type':'bytes'}, {'name':'nan','type':'double'},
                {'name':'day','type':{'type':'int','logicalType':'date'}},
                {'name':'clock','type':{'type':'int','logicalType':'time-millis'}},
                {'name':'id','type':{'type':'fixed','name':'Id','size':16,'logicalType':'uuid'}},
                {'name':'local','type':{'type':'long','logicalType':'local-timestamp-millis'}}""");
        Schema inner = schema.getField("in").schema();
        write(
                "in.avro",
                schema,
                record(
                        schema,
                        record(inner, 0.1f, record(inner, 2.5f)),
                        List.of(Long.MAX_VALUE, -1L),
                        Map.of("k", true),
                        new GenericData.EnumSymbol(schema.getField("state").schema(), "ON"),
                        ByteBuffer.wrap(new byte[] {-1}),
                        Double.NaN,
                        365,
                        1500,
                        new GenericData.Fixed(schema.getField("id").schema(), new byte[16]),
                        -1L));
        assertThat(read("in.avro"))
                .containsExactly(
                        "{'in':{'f':0.1,'next':{'f':2.5,'next':null}},'list':[9223372036854775807,-1],'map':{'k':true},"
                                + "'state':'ON','raw':'/w==','nan':null,'day':'1971-01-01','clock':'00:00:01.5','id':'00000000-0000-0000-0000-000000000000','local':'1969-12-31T23:59:59.999Z'}");
        assertThat(read("""
                {uri: in.avro, fields: {f: {type: double, from: in.next.f}, last: {type: long, from: "list[1]"}, day: timestamp,
                 local: {type: timestamp, zone: "+01:00"}, clock: long}}""".replace("\n", "")))
                .containsExactly(
                        "{'f':2.5,'last':-1,'day':'1971-01-01T00:00:00Z','local':'1969-12-31T22:59:59.999Z','clock':1500}");
    }

    @Test
    void filesOfOtherVersionsAreMatchedByNameAliasAndDefault() throws Exception {
        Schema first = Avros.schema(
                "{'name':'temp','type':'double','aliases':['t']},{'name':'unit','type':'string','default':'C'}");
        Schema other = Avros.schema("{'name':'gone','type':'string'},{'name':'t','type':'int'}");
        write("a.avro", first, record(first, 1.5, "F"));
        write("b.avro", other, record(other, "x", 2));
        assertThat(read("\"*.avro\"")).containsExactly("{'temp':1.5,'unit':'F'}", "{'temp':2.0,'unit':'C'}");
    }

    @Test
    void initWritesAFlowThatReadsTheFile() throws Exception {
        write("in.avro", Schema.create(Schema.Type.STRING), "bare");
        String sketch =
                FlowSketch.of(folder.resolve("in.avro"), null, doubt -> {}).replace("${OUTPUT:--}", "out.jsonl");
        RunningFlow.start(folder, sketch).finish();
        assertThat(folder.resolve("out.jsonl")).hasContent("{\"value\":\"bare\"}");
    }

    @Test
    void onlyAFlowWithoutFieldsNeedsItsFileToBeChecked() {
        String flow = "steps:\n  in:\n    read: %s\n  out:\n    write: out.jsonl\n";
        RunningFlow.check(folder, flow.formatted("{uri: absent.avro, fields: {n: long}}"));
        assertThatThrownBy(() -> RunningFlow.check(folder, flow.formatted("absent.avro")))
                .isInstanceOf(FlowException.class)
                .hasMessageContainingAll("there is no file", "absent.avro", "\"fields\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "deflate", "snappy", "zstandard", "bzip2", "xz"})
    void readingGoesOnFromAnyPiece(String codec) throws IOException {
        byte[] file = Avros.file(codec, COUNTED, HUNDRED);
        Decoder first = numbers();
        try (Source source = first.open(file, null)) {
            for (Piece piece = source.next(); piece != null; piece = source.next()) {
                piece.decode(first);
                assertThat(numbers().read(file, piece.position()).records)
                        .isEqualTo(NUMBERS.subList(first.records.size(), 100));
            }
        }
        assertThat(first.records).isEqualTo(NUMBERS);
    }

    @Test
    void aFileThatIsCutShortIsNotTakenForWhole() throws IOException {
        byte[] file = Avros.file("deflate", COUNTED, HUNDRED);
        for (int lost = 1; lost < 30; lost++) {
            byte[] cut = Arrays.copyOf(file, file.length - lost);
            assertThatThrownBy(() -> numbers().read(cut, null)).isInstanceOf(EOFException.class);
        }
    }

    @Test
    void aDamagedBlockIsOneRejectAndTheRestIsRead() throws IOException {
        byte[] file = Avros.file("snappy", COUNTED, HUNDRED);
        file[file.length - 17] ^= 1;
        Decoder read = numbers().read(file, null);
        assertThat(read.records).isNotEmpty().isEqualTo(NUMBERS.subList(0, read.records.size()));
        assertThat(read.rejects)
                .singleElement()
                .asString()
                .contains("records " + (read.records.size() + 1) + " to 100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "deflate", "snappy", "zstandard"})
    void anyDamageEndsInRecordsRejectsOrAMessage(String codec) throws IOException {
        byte[] whole = Avros.file(codec, COUNTED, HUNDRED);
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            byte[] file = whole.clone();
            file[random.nextInt(file.length)] = (byte) random.nextInt();
            try {
                Decoder read = numbers().read(file, null);
                assertThat(read.records.size() == 100 || !read.rejects.isEmpty())
                        .isTrue();
            } catch (IOException refused) {
                assertThat(refused instanceof EOFException || refused.getMessage() != null)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "deflate", "snappy", "zstandard", "bzip2", "xz"})
    void avroReadsWhatIsWrittenAndAppended(String codec) throws Exception {
        Files.writeString(folder.resolve("in.jsonl"), """
                {"b":true,"n":-7,"d":0.5,"s":"é","t":"2023-11-14T22:13:20.123456Z","j":{"a":1},"list":[1,null]}
                {}
                """);
        for (int run = 0; run < 2; run++) {
            RunningFlow.start(folder, """
                    steps:
                      in:
                        read: {uri: in.jsonl, fields: {b: boolean, n: long, d: double, s: string, t: timestamp, j: json, list: array<long>}}
                      out:
                        write: {uri: out.avro, codec: %s, if_exists: append}
                    """.formatted(codec)).finish();
        }
        String full =
                "{'b': true, 'n': -7, 'd': 0.5, 's': 'é', 't': 1700000000123456, 'j': '{\\'a\\':1}', 'list': [1, null]}";
        String empty = "{'b': null, 'n': null, 'd': null, 's': null, 't': null, 'j': null, 'list': null}";
        try (DataFileReader<Object> reader =
                new DataFileReader<>(folder.resolve("out.avro").toFile(), new GenericDatumReader<>())) {
            List<String> found = new ArrayList<>();
            reader.forEach(datum -> found.add(datum.toString().replace('"', '\'')));
            assertThat(found).containsExactly(full, empty, full, empty);
            assertThat(reader.getSchema().toString()).contains("timestamp-micros");
            assertThat(reader.getMetaString("avro.codec")).isEqualTo(codec.replace("none", "null"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a   | uri: 'kafka://127.0.0.1/t'                                  | need "registry"
        a   | uri: 'kafka://127.0.0.1/t', registry: '127.0.0.1:8081'      | should look like http://HOST:PORT
        a   | uri: '-', registry: 'http://127.0.0.1'                      | needs "subject"
        a b | uri: out.avro                                               | cannot name a field "a b"
        """)
    void aSinkThatCannotWorkIsAMistake(String field, String options, String message) {
        String flow = "steps: {in: {read: {uri: in.csv, fields: {%s: string}}}, out: {write: {%s, format: avro}}}";
        assertThatThrownBy(() -> RunningFlow.check(folder, flow.formatted(field, options)))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining(message);
    }

    private static Decoder numbers() {
        return new Decoder(Map.of(), new Field("n", Type.LONG));
    }

    private void write(String name, Schema schema, Object... data) throws IOException {
        Files.write(folder.resolve(name), Avros.file("deflate", schema, List.of(data)));
    }

    private List<String> read(String source) throws Exception {
        RunningFlow flow = RunningFlow.start(
                folder,
                "steps:\n  in:\n    read: " + source + "\n  out:\n    write: {uri: out.jsonl, if_exists: replace}\n");
        flow.finish();
        assertThat(flow.rejects()).isEmpty();
        return RunningFlow.lines(folder.resolve("out.jsonl")).stream()
                .map(line -> line.replace('"', '\''))
                .toList();
    }
}
