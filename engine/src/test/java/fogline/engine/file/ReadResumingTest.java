package fogline.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Origin;
import fogline.api.io.CannotResume;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.engine.flow.Node;
import fogline.engine.format.Chunk;
import fogline.engine.harness.Flows;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadResumingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"txt, UTF-8", "txt, UTF-16", "csv, windows-1252"})
    void readingGoesOnAfterAnyPiece(String extension, String encoding) throws IOException {
        String lines = IntStream.range(0, 30).mapToObj(n -> "é" + n + "\r\n").collect(Collectors.joining());
        Files.writeString(folder.resolve("a." + extension), "payload\r\n" + lines, Charset.forName(encoding));
        Files.writeString(
                folder.resolve("b." + extension), "payload\n" + "x".repeat(99) + "\nz", Charset.forName(encoding));
        String options = "uri: '*." + extension + "', max_record: 20B, encoding: " + encoding;
        List<Piece> pieces = pieces(options, null);

        assertThat(pieces).hasSizeGreaterThan(5);
        for (int done = 1; done <= pieces.size(); done++) {
            assertThat(records(pieces(options, pieces.get(done - 1).position())))
                    .isEqualTo(records(pieces.subList(done, pieces.size())));
        }
    }

    @Test
    void anUnclosedArrayIsRejectedOnce() throws IOException {
        Files.writeString(folder.resolve("a.json"), "[{\"payload\": \"a\"},\n");
        List<Piece> pieces = pieces("uri: a.json", null);

        assertThat(records(pieces("uri: a.json", pieces.get(0).position())))
                .singleElement()
                .asString()
                .contains("no closing ]");
        assertThat(pieces("uri: a.json", pieces.get(1).position())).isEmpty();
    }

    @Test
    void onlyAFileThatHasMerelyGrownIsResumed() throws IOException {
        Path file = Files.writeString(folder.resolve("b.txt"), "one\n");
        String glob = "uri: '*.txt'";
        byte[] position = pieces(glob, null).get(0).position();

        Files.writeString(file, "one\ntwo\n");
        assertThat(records(pieces(glob, position))).containsExactly("two at 2");
        Path earlier = Files.writeString(folder.resolve("a.txt"), "zero\n");
        assertRefused(glob, position, "a.txt is new");
        assertRefused("uri: a.txt", position, "the last run read b.txt");
        Files.delete(earlier);
        Files.writeString(file, "One\ntwo\n");
        assertRefused(glob, position, "b.txt has been changed");
        Files.writeString(file, "on");
        assertRefused(glob, position, "b.txt has been shortened");
        Files.delete(file);
        assertRefused(glob, position, "b.txt has been removed");
    }

    @Test
    void anEditInTheMiddleOfALongFileIsNoticed() throws IOException {
        String half = "line\n".repeat(5000);
        Path file = Files.writeString(folder.resolve("a.txt"), half + "1\n" + half);
        assertThat(file.toFile().setLastModified(0)).isTrue();
        byte[] position = pieces("uri: a.txt", null).get(0).position();
        Files.writeString(file, half + "2\n" + half);

        assertRefused("uri: a.txt", position, "has been changed");
    }

    @Test
    void aPackedFileThatIsCutShortFirstGivesItsWholeLines() throws IOException {
        Path file = folder.resolve("a.txt.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file), true)) {
            out.write("one\ntw".getBytes(UTF_8));
            out.flush();
            Files.copy(file, folder.resolve("cut.txt.gz"));
        }
        try (Source source = open("uri: cut.txt.gz", null)) {
            assertThat(records(List.of(requireNonNull(source.next())))).containsExactly("one at 1");
            assertThatThrownBy(source::next).hasMessageContaining("cut short");
        }
    }

    private void assertRefused(String options, byte @Nullable [] position, String cause) {
        assertThatThrownBy(() -> open(options, position))
                .isInstanceOf(CannotResume.class)
                .hasMessageContaining(cause);
    }

    private Source open(String options, byte @Nullable [] position) throws IOException {
        String flow = "steps:\n  in: {read: {" + options + ", fields: {payload: string}}}\n  out: {write: '-'}";
        Node.Read node = Flows.check(folder, flow).nodes(Node.Read.class).get(0);
        return node.reading()
                .source()
                .open(new ReadContext(node.schema(), BitSet.valueOf(new long[] {1})).at(position));
    }

    private List<Piece> pieces(String options, byte @Nullable [] position) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        try (Source source = open(options, position)) {
            for (Piece piece = source.next(); piece != null; piece = source.next()) {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    private static long lineOf(Batch batch, int row) {
        Origin origin = requireNonNull(batch.origin());
        return ((Chunk) origin.text()).line(origin.marks()[row]);
    }

    private static List<String> records(List<Piece> pieces) {
        List<String> records = new ArrayList<>();
        pieces.forEach(piece -> piece.decode(new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                for (int row = 0; row < batch.size(); row++) {
                    records.add(((BytesColumn) batch.column(0)).string(row) + " at " + lineOf(batch, row));
                }
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                records.add(where + ": " + reason);
            }
        }));
        return records;
    }
}
