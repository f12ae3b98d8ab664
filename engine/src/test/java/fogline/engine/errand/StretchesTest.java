package fogline.engine.errand;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Batch;
import fogline.api.data.LongColumn;
import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import fogline.engine.runtime.Run;
import fogline.engine.state.Snapshot;
import fogline.engine.testing.MemorySink;
import fogline.engine.value.JsonValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that several nodes read give just what one run gives. */
@Timeout(120)
class StretchesTest {
    private static final String TUMBLING = """
            kept: {filter: v > 10}
            more: {set: {q: 100 / n + 9223372036854775807 * (1 - sign(n)) * 2}}
            sums: {window: {by: [id], size: 10s, compute: {c: count(*), s: sum(v), m: max(q), f: first(v), l: last(id)}}}
            """;
    private static final String SLIDING =
            "sums: {window: {by: [id], size: 25s, every: 2s, compute: {a: avg(v), s: sum(n)}}}";
    private static final String UNFOLDED = """
            few: {select: [id, v]}
            sums: {window: {by: [id], size: 10s, compute: {d: stddev(v), m: median(v)}}}
            """;
    private static final String STATELESS = "shape: {select: {t: t, id: id, w: v * 2}}";

    @TempDir
    Path folder;

    static Stream<Arguments> flows() {
        List<Arguments> cases = new ArrayList<>();
        for (String format : List.of("jsonl", "csv")) {
            for (String steps : List.of(TUMBLING, SLIDING, UNFOLDED, STATELESS)) {
                for (String lateness : List.of("", ", lateness: 0s", ", lateness: 1s")) {
                    cases.add(Arguments.of(format, lateness, steps, cases.size()));
                }
            }
        }
        return cases.stream();
    }

    @Test
    void eachStepOfAnErrandIsSampledAsItLeftThatStep() throws IOException {
        write("a.csv", "n\n" + "1\n".repeat(50_000));
        String text = flow("a.csv", "fields: {n: long}", "more: {select: {m: n + 1}}\nmost: {select: {k: m * 10}}");
        List<String> steps = List.of("in", "more", "most");
        try (Site site = new Site(2, node -> Flows.check(folder, text))) {
            steps.forEach(step -> site.home().sample(step, any -> List.of()));
            Results.on(site);
            assertThat(steps.stream()
                            .map(step ->
                                    site.home().sample(step, any -> List.of()).get(0))
                            .map(batch ->
                                    batch.schema().field(0).name() + "=" + ((LongColumn) batch.column(0)).values()[0]))
                    .containsExactly("n=1", "m=2", "k=20");
        }
    }

    @ParameterizedTest
    @MethodSource("flows")
    void rowsRejectsAndFiguresAreThoseOfOneRun(String format, String lateness, String steps, int seed)
            throws IOException {
        write("a." + format, Readings.text(format, seed, 8_000, 100_000, 40));
        write("b." + format, "");
        // Its first records are late only for what the file before has held.
        write("c." + format, Readings.text(format, seed + 1, 4_000, 128_000, 400));
        write("d." + format, Readings.text(format, seed + 2, 3, 150_000, 0));
        String text = flow("*." + format, Readings.FIELDS + lateness, steps);
        Results expected = Results.alone(Flows.check(folder, text));
        assertThat(expected.rows()).isNotEmpty();
        assertThat(expected.rejects()).containsKey("in");
        try (Site site = new Site(3, node -> Flows.check(folder, text))) {
            Results.on(site).assertSameAs(expected);
            assertThat(site.asked).hasValueGreaterThan(3);
        }
    }

    @Test
    void linesOfTextKeepTheirNumbers() throws IOException {
        write("a.txt", Readings.text("jsonl", 1, 5_000, 0, 20));
        String text = flow(
                "a.txt", "format: text, max_record: 2KiB", "n: {set: {n: \"CAST(substr(payload, 6, 3) AS long)\"}}");
        Results expected = Results.alone(Flows.check(folder, text));
        assertThat(expected.rejects()).containsKeys("in", "n");
        try (Site site = new Site(2, node -> Flows.check(folder, text))) {
            Results.on(site).assertSameAs(expected);
        }
    }

    @Test
    void neitherTextNorRecordsCrossTheNetworkOnTheWayToAWindow() throws IOException {
        Path file = write("a.jsonl", Readings.text("jsonl", 0, 100_000, 0, 0));
        String text = flow("a.jsonl", Readings.FIELDS + ", lateness: 1s", TUMBLING);
        try (Site site = new Site(2, node -> Flows.check(folder, text))) {
            Results.on(site).assertSameAs(Results.alone(Flows.check(folder, text)));
            assertThat(site.bytesAnswered).hasValueGreaterThan(1_000);
            assertThat(site.bytesSent.get() + site.bytesAnswered.get()).isLessThan(Files.size(file) / 20);
        }
    }

    @Test
    void theHomeDoesTheWorkOfNodesThatLackTheFileOrSeeAnotherOrAreLost() throws IOException {
        String content = Readings.text("jsonl", 0, 10_000, 0, 0);
        String middle = content.substring(9_000, content.length() - 9_000);
        write("0/a.jsonl", content);
        Files.setLastModifiedTime(
                write("1/a.jsonl", content.replace(middle, middle.replace("d1", "d2"))), FileTime.fromMillis(0));
        write("2/b.jsonl", content);
        String text = flow("a.jsonl", Readings.FIELDS, STATELESS);
        try (Site site = new Site(4, node -> Flows.check(folder.resolve(String.valueOf(node % 3)), text))) {
            site.lost = node -> node == 3;
            Results.on(site).assertSameAs(Results.alone(Flows.check(folder.resolve("0"), text)));
            assertThat(site.asked).hasValueGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void aFileInAnotherFormatEndsTheRunAsItWouldAlone() throws IOException {
        write("a.jsonl", Readings.text("csv", 0, 1_000, 0, 0));
        String text = flow("a.jsonl", Readings.FIELDS, STATELESS);
        try (Site site = new Site(2, node -> Flows.check(folder, text))) {
            assertThatThrownBy(() -> Results.on(site)).hasMessageContaining("a.jsonl looks like CSV, not JSON");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jsonl", "csv"})
    void checkpointsPassBetweenASiteAndARun(String format) throws IOException {
        for (int file = 0; file < 3; file++) {
            write(file + "." + format, Readings.text(format, file, 4_000, 20_000L * file, 15));
        }
        String text = flow("*." + format, Readings.FIELDS + ", lateness: 1s", SLIDING);
        Results expected = Results.alone(Flows.check(folder, text));
        MemorySink rows = new MemorySink();
        MemorySink rejects = new MemorySink();
        Snapshot snapshot = Snapshot.NONE;
        int turns = 0;
        for (boolean ended = false; !ended; turns++) {
            try (Site site = new Site(turns % 4 == 3 ? 1 : 3, node -> Flows.check(folder, text))) {
                Pause pause = new Pause(site.home().spread(snapshot, step -> true), turns % 4 == 3 ? 1 : 2);
                try (Run run = Run.open(Flows.writingTo(pause.flow(), rows), 2, rejects, snapshot, notice -> {})) {
                    ended = pause.runUpTo(run);
                    snapshot = ended ? snapshot : pause.snapshot(run, folder.resolve("snapshot" + turns));
                }
            }
        }
        assertThat(turns).isGreaterThan(4);
        Results.assertSame(rows.rows(), expected.rows());
        expected.rejects()
                .forEach((step, own) ->
                        Results.assertSame(Results.byStep(rejects).get(step), own));
    }

    @Test
    void aRowOnAnotherNodeLeadsBackToItsLine() throws IOException {
        write("0/a.csv", Readings.text("csv", 1, 3_000, 0, 30));
        String text = flow("a.csv", Readings.FIELDS, STATELESS);
        try (Site site = new Site(2, node -> Flows.check(folder.resolve(String.valueOf(node)), text))) {
            List<Batch> plain = batches(Flows.check(folder.resolve("0"), text));
            List<Batch> spread = batches(site.home().spread(Snapshot.NONE, step -> true));
            Wire home = site.home().wire();
            Wire other = site.nodes.get(1).wire();
            List<Batch> sent =
                    spread.stream().map(batch -> other.read(home.write(batch))).toList();
            assertThat(texts(sent)).isEqualTo(texts(plain));
            assertThat(texts(sent.stream()
                            .map(batch -> home.read(other.write(batch)))
                            .toList()))
                    .isEqualTo(texts(plain));
            assertThat(texts(plain.stream()
                            .map(batch -> other.read(home.write(batch)))
                            .toList()))
                    .isEqualTo(texts(plain));

            site.lost = node -> true;
            assertThatThrownBy(() -> texts(List.of(other.read(home.write(spread.get(0))))))
                    .isInstanceOf(PeerLost.class);
        }
    }

    private static List<Batch> batches(Flow flow) {
        MemorySink sink = new MemorySink();
        try (Run run = Run.start(Flows.writingTo(flow, sink), 2, new MemorySink())) {
            run.awaitEnd();
        }
        return sink.batches();
    }

    private static List<String> texts(List<Batch> batches) {
        List<String> texts = new ArrayList<>();
        for (Batch batch : batches) {
            for (int row = 0; row < batch.size(); row++) {
                int mark = batch.origin().marks()[row];
                texts.add(batch.origin().text().where(mark)
                        + new String(batch.origin().text().record(mark), UTF_8)
                        + batch.times()[row]
                        + JsonValues.object(batch, row));
            }
        }
        return texts;
    }

    private static String flow(String uri, String options, String steps) {
        return "steps:\n  in: {read: {uri: \"" + uri + "\", " + options + "}}\n" + steps.indent(2)
                + "  out: {write: \"-\"}\n";
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
