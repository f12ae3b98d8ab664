package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunkerTest {
    private static final int NO_LIMIT = 1 << 30;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 5000, 200_000, Integer.MAX_VALUE})
    void linesKeepTheirTextNumberAndOffsetHoweverTheStreamIsSplit(int readSize) throws IOException {
        SplittableRandom random = new SplittableRandom(readSize);
        StringBuilder text = new StringBuilder();
        while (text.length() < (readSize < 10 ? 20_000 : 6_000_000)) {
            text.append("x".repeat(random.nextInt(readSize > 10 && random.nextInt(5000) == 0 ? 700_000 : 200)));
            text.append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
        }
        byte[] bytes = ("\uFEFF" + text + "last").getBytes(UTF_8);
        List<String> expected = (text + "last").lines().toList();

        List<Chunk> chunks = chunks(new Trickle(bytes, readSize), NO_LIMIT);

        List<String> found = new ArrayList<>();
        for (Chunk chunk : chunks) {
            int offset = (int) chunk.offset();
            assertThat(Arrays.equals(chunk.bytes(), 0, chunk.length(), bytes, offset, offset + chunk.length()))
                    .isTrue();
            assertThat(Arrays.copyOfRange(chunk.bytes(), chunk.length(), chunk.length() + Chunk.PADDING))
                    .containsOnly(0);
            for (int mark = 0; mark < chunk.length(); mark++) {
                if (mark == 0 || Lines.endsAt(chunk.bytes(), mark - 1)) {
                    found.add(new String(chunk.record(mark), UTF_8));
                    assertThat(chunk.line(mark)).isEqualTo(found.size());
                }
            }
        }
        assertThat(found).isEqualTo(expected);
    }

    @Test
    void recordIsHandedOverWithoutAnotherRead() throws IOException {
        Trickle pipe = new Trickle("one\ntwo\n".getBytes(UTF_8), 5);

        Chunk chunk = new Chunker(pipe, "-", RecordEnds.LINES, NO_LIMIT).next();

        assertThat(chunk.record(0)).asString(UTF_8).isEqualTo("one");
        assertThat(pipe.available()).isEqualTo(3);
    }

    @Test
    void longRecordIsRefusedAtTheByteThatPassesTheLimit() throws IOException {
        ByteArrayInputStream stream =
                new ByteArrayInputStream("x".repeat(3_000_000).getBytes(UTF_8));

        Chunk chunk = new Chunker(stream, "big", RecordEnds.LINES, 1_000_000).next();

        assertThat(chunk.isRefused()).isTrue();
        assertThat(stream.available()).isEqualTo(3_000_000 - 1_000_001);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 100})
    void readingGoesOnAfterARefusedRecord(int readSize) throws IOException {
        byte[] bytes = "0123456789\n0123456789A\r\nb\nthe last is too long".getBytes(UTF_8);

        assertThat(chunks(new Trickle(bytes, readSize), 10))
                .map(chunk -> chunk.where(0) + (chunk.isRefused() ? " refused" : ""))
                .containsExactly("in:1", "in:2 refused", "in:3", "in:4 refused");
    }

    @Test
    void resumedStreamKeepsItsPlaces() throws IOException {
        Chunk chunk = new Chunker(
                        new Trickle("c\nd\n".getBytes(UTF_8), 9),
                        "in",
                        RecordEnds.LINES,
                        99,
                        new TextPosition(4, 3, false, 0))
                .next();

        assertThat(chunk.offset()).isEqualTo(4);
        assertThat(List.of(chunk.where(2), chunk.where(0))).containsExactly("in:4", "in:3");
    }

    @Test
    void emptyStreamAndBareByteOrderMarkHoldNothing() throws IOException {
        assertThat(chunks(InputStream.nullInputStream(), 10)).isEmpty();
        assertThat(chunks(new Trickle("\uFEFF".getBytes(UTF_8), 1), 10)).isEmpty();
    }

    private static List<Chunk> chunks(InputStream stream, int limit) throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        try (Chunker chunker = new Chunker(stream, "in", RecordEnds.LINES, limit)) {
            for (Chunk chunk = chunker.next(); chunk != null; chunk = chunker.next()) {
                chunks.add(chunk);
            }
        }
        return chunks;
    }
}
