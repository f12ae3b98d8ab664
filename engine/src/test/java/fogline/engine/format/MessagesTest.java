package fogline.engine.format;

import static fogline.engine.format.Declared.field;
import static fogline.engine.format.Reading.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.Decoding;
import fogline.api.io.Format;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.engine.format.csv.CsvFormat;
import fogline.engine.format.text.BytesFormat;
import fogline.engine.format.text.TextFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Declared[] FIELDS = {field("device", Type.STRING), field("temp", Type.DOUBLE)};
    private static final Declared N = field("n", Type.LONG);

    private final List<Long> times = new ArrayList<>();

    @Test
    void aJsonMessageMayHoldAnyNumberOfObjects() {
        for (Format format : List.of(Reading.JSON, Reading.JSONL)) {
            times.clear();
            Reading read = read(
                    format,
                    Map.of(),
                    texts(
                            "{\"n\":1}",
                            "",
                            "[{\"n\":2},\n{\"n\":3}]",
                            " \n",
                            "\uFEFF{\n \"n\": 4\n}\n{\"n\":5}{\"n\":6}",
                            "[]"),
                    N);
            assertThat(read.values()).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
            assertThat(times).containsExactly(1000L, 1002L, 1002L, 1004L, 1004L, 1004L);
            assertThat(read.rejects()).isEmpty();
        }
    }

    @Test
    void aJsonMessageCutAnywhereIsOneRejectAndSparesItsNeighbours() {
        String whole = "[{\"n\":7,\"s\":\"a\\\"b\",\"o\":{\"p\":[1,true]}}]";
        for (int first = 0; first < 2; first++) {
            for (int cut = first + 1; cut < whole.length() - 1; cut++) {
                Reading read =
                        read(Reading.JSON, Map.of(), texts("{\"n\":1}", whole.substring(first, cut), "{\"n\":2}"), N);
                assertThat(read.values()).containsExactly(1L, 2L);
                assertThat(read.rejects()).extracting(Reading.Reject::where).containsExactly("in:1");
            }
        }
    }

    @Test
    void metadataIsThatOfEachMessage() {
        Reading read = read(
                Reading.JSON,
                Map.of(),
                texts("{\"n\":1}", "{\"n\":\"x\"}", "{\"n\":3}"),
                N,
                field("topic", Type.STRING).from("$topic"),
                field("key", Type.STRING).from("$key"),
                field("at", Type.TIMESTAMP).from("$received"),
                field("raw", Type.STRING).from("$raw"));
        assertThat(read.rows())
                .containsExactly(
                        row(1L, "t0", "k0", Instant.EPOCH.plusNanos(1000), "{\"n\":1}"),
                        row(3L, "t2", "k2", Instant.EPOCH.plusNanos(1002), "{\"n\":3}"));
        assertThat(read.rejects())
                .extracting(Reading.Reject::where, Reading.Reject::record)
                .containsExactly(tuple("in:1", "{\"n\":\"x\"}"));
    }

    @Test
    void aCsvMessageHasAHeaderOrTheDeclaredFieldsInOrder() {
        Reading read = read(
                new CsvFormat(),
                Map.of(),
                texts(
                        "a,1.5",
                        "\"b,2",
                        "",
                        "temp,x,Device\r\n3,0,c\r\n4,0,d\r\n",
                        "e;5,5",
                        "f,6\ng,7",
                        "device,tmp\nh,8",
                        "i"),
                FIELDS);
        assertThat(read.rows())
                .containsExactly(
                        row("a", 1.5), row("c", 3.0), row("d", 4.0), row("e", 5.5), row("f", 6.0), row("g", 7.0));
        assertThat(times).containsExactly(1000L, 1003L, 1003L, 1004L, 1005L, 1005L);
        assertThat(read.rejects()).extracting(Reading.Reject::record).containsExactly("\"b,2", "device,tmp\nh,8", "i");
    }

    @Test
    void aTextMessageIsOneRecordInItsEncodingUpToTheLimit() {
        List<byte[]> payloads = List.of("20°\nC".getBytes(ISO_8859_1), new byte[0], new byte[2000]);
        Reading read = read(new TextFormat(), Map.of("encoding", "ISO-8859-1", "max_record", "1KiB"), payloads);
        assertThat(read.values()).containsExactly("20°\nC", "");
        assertThat(read.rejects()).singleElement().asString().contains("in:2", "max_record");
    }

    @Test
    void bytesPassUntouched() {
        byte[] payload = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF, 0, '\n', -1};
        assertThat(read(new BytesFormat(), Map.of(), List.of(payload, payload)).values())
                .containsExactly(payload, payload);
        assertThat(Reading.of(new BytesFormat(), Map.of(), payload, 1).values()).containsExactly((Object) payload);
        assertThat(written(new BytesFormat(), List.of(payload), field("frame", Type.BYTES)))
                .isEqualTo(payload);
    }

    @Test
    void aWrittenMessageIsOneBareRecord() {
        assertThat(written(Reading.JSON, row("a", 1.5), FIELDS))
                .asString(UTF_8)
                .isEqualTo("{\"device\":\"a\",\"temp\":1.5}");
        assertThat(written(new CsvFormat(), row("a,b", 1.5), FIELDS))
                .asString(UTF_8)
                .isEqualTo("\"a,b\",1.5");
        assertThat(written(new TextFormat(), row(7L), N)).asString(UTF_8).isEqualTo("7");
    }

    private static List<byte[]> texts(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
    }

    private static byte[] written(Format format, List<Object> values, Declared... fields) {
        Schema schema =
                new Schema(Stream.of(fields).map(field -> field.build().field()).toList(), null);
        BatchBuilder batch = new BatchBuilder(schema);
        IntStream.range(0, fields.length).forEach(field -> Values.add(batch.column(field), values.get(field)));
        batch.endRow(0);
        return format.encoding(Reading.options(format.writing(), Map.of()), schema)
                .message(batch.build(), 0);
    }

    private Reading read(Format format, Map<String, String> options, List<byte[]> payloads, Declared... fields) {
        Decoding decoding = format.decoding(
                Reading.options(format.reading(), options),
                Stream.of(fields).map(Declared::build).toList());
        BitSet used = new BitSet();
        used.set(0, decoding.fields().size());
        List<Message> messages = IntStream.range(0, payloads.size())
                .mapToObj(i -> new Message(payloads.get(i), "t" + i, ("k" + i).getBytes(UTF_8), 1000 + i, "in", i))
                .toList();
        Reading reading = new Reading(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), List.of());
        decoding.messages(messages, new ReadContext(new Schema(decoding.fields(), null), used))
                .decode(new Piece.Decoded() {
                    @Override
                    public void emit(Batch batch) {
                        Arrays.stream(batch.times(), 0, batch.size()).forEach(times::add);
                        reading.collector().emit(batch);
                    }

                    @Override
                    public void reject(String where, byte[] record, String reason) {
                        reading.collector().reject(where, record, reason);
                    }
                });
        return reading;
    }
}
