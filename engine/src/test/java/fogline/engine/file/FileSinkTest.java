package fogline.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.CannotResume;
import fogline.api.io.Reporter;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.WriteContext;
import fogline.api.step.Output;
import fogline.engine.flow.Node;
import fogline.engine.harness.Flows;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSinkTest {
    private static final byte[] BEFORE_FIRST_RECORD = {};
    private static final String FOLLOW = "steps:\n  in: {read: {uri: in.csv, follow: true, fields: {k: string}}}\n";
    private static final String READ = "steps:\n  in: {read: {uri: in.csv, fields: {k: string}}}\n";

    @TempDir
    Path folder;

    @Test
    void filesFirstTouchedAfterTheMarkAreTakenBack() throws IOException {
        Files.writeString(folder.resolve("old.csv"), "k\ntheirs");
        String write = "uri: '{k}.csv', if_exists: append";
        byte[] mark;
        try (Sink sink = open(write, null)) {
            write(sink, "a");
            mark = sink.mark().state();
            write(sink, "a", "b", "old");
        }
        open(write, mark).close();

        assertThat(folder.resolve("a.csv")).hasContent("k\na\n");
        assertThat(folder.resolve("b.csv")).doesNotExist();
        assertThat(folder.resolve("old.csv")).content().isEqualTo("k\ntheirs");

        open(write, BEFORE_FIRST_RECORD).close();
        assertThat(folder.resolve("a.csv")).doesNotExist();
    }

    @Test
    void theEndingThatClosingAddsIsNeitherMarkedNorRepeated() throws IOException {
        Sink sink = open("uri: a.json", null);
        write(sink, "a");
        sink.close();

        assertThatThrownBy(sink::mark).isInstanceOf(ClosedChannelException.class);
        assertThatThrownBy(sink::finish).isInstanceOf(ClosedChannelException.class);
        assertThat(folder.resolve("a.json")).hasContent("[\n{\"k\":\"a\"}\n]");
    }

    @Test
    void aFreshStartOrAnotherPathLeavesTheOldFileAlone() throws IOException {
        stoppedAfter("uri: a.csv", "x");
        open("uri: b.csv", BEFORE_FIRST_RECORD).close();
        stoppedAfter("uri: a.csv, if_exists: append", "y");
        open("uri: a.csv, if_exists: append", null).close();
        open("uri: a.csv, if_exists: append", BEFORE_FIRST_RECORD).close();

        assertThat(folder.resolve("a.csv")).hasContent("k\nx\ny\n");
    }

    @Test
    void anOutputThatIsNoLongerAsItWasLeftIsNotResumed() throws IOException {
        byte[] mark = stoppedAfter("uri: a.csv", "x");

        assertRefused("uri: b.csv", mark, "the last run wrote to a.csv");
        assertRefused("uri: a.csv, separator: ';', header: false", mark, "other fields");
        Files.writeString(folder.resolve("a.csv"), "k\ny\nlonger\n");
        assertRefused("uri: a.csv", mark, "changed or replaced");
        Files.writeString(folder.resolve("a.csv"), "k\n");
        assertRefused("uri: a.csv", mark, "shortened");
        Files.delete(folder.resolve("a.csv"));
        assertRefused("uri: a.csv", mark, "removed");
    }

    @Test
    void aStoppedLiveFlowLeavesAValidFileAndGoesOnInIt() throws IOException {
        String flow = FOLLOW + "  out: {write: out.json.gz}";
        Files.writeString(folder.resolve("in.csv"), "k\n");
        for (int records = 1; records <= 2; records++) {
            Files.writeString(folder.resolve("in.csv"), "a\n", StandardOpenOption.APPEND);
            try (Running running = new Running(folder, flow)) {
                running.untilWritten(records);
                running.stop();
            }
            try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("out.json.gz")))) {
                assertThat(new String(in.readAllBytes(), UTF_8))
                        .isEqualToIgnoringWhitespace(
                                Collections.nCopies(records, "{\"k\":\"a\"}").toString());
            }
        }
    }

    @Test
    void partsAreFilledUpToTheirSizeAndMayBeTakenAway() throws IOException {
        byte[] mark = stoppedAfter("uri: out.csv, roll: 6B", "a", "b", "c", "too long", "d");
        Files.delete(folder.resolve("out-00000003.csv"));
        try (Sink sink = open("uri: out.csv, roll: 6B", mark)) {
            write(sink, "e", "f");
        }

        assertThat(folder.resolve("out-00000001.csv")).hasContent("k\na\nb\n");
        assertThat(folder.resolve("out-00000002.csv")).hasContent("k\nc\n");
        assertThat(folder.resolve("out-00000004.csv")).hasContent("k\nd\ne\n");
        assertThat(folder.resolve("out-00000005.csv")).hasContent("k\nf\n");
    }

    @Test
    void eachPeriodOfTheClockHasItsOwnPart() throws IOException, InterruptedException {
        try (Sink sink = open("uri: out.csv, roll: [1ms, 1GiB]", null)) {
            write(sink, "a");
            Thread.sleep(2);
            write(sink, "b");
        }
        assertThat(folder.resolve("out-00000002.csv")).hasContent("k\nb\n");
    }

    @Test
    void ifExistsAppliesToAllParts() throws IOException {
        stoppedAfter("uri: out.json, roll: 1B", "a", "b");
        assertThatThrownBy(() -> stoppedAfter("uri: out.json, roll: 1B", "c")).hasMessageContaining("if_exists");
        stoppedAfter("uri: out.json, roll: 1B, if_exists: append", "c");
        assertThat(folder.resolve("out-00000003.json")).content().contains("\"c\"");
        stoppedAfter("uri: out.json, roll: 1B, if_exists: replace", "d");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("state", "out-00000001.json");
    }

    @Test
    void mistakesInRollAreNamed() {
        assertThat(Flows.mistakes(READ + "  out: {write: {uri: o.csv, roll: daily}}"))
                .singleElement()
                .asString()
                .contains("neither a size");
        assertThat(Flows.mistakes(READ + "  out: {write: {uri: '-', roll: 1h}}"))
                .singleElement()
                .asString()
                .contains("only files");
    }

    @Test
    void twoSinksCannotShareAFile() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "k\na\n");
        String flow = READ
                + "  one: {write: {uri: 'o/{k}.csv', if_exists: replace}}\n  two: {from: in, write: {uri: '%s', if_exists: replace}}";

        assertThat(Flows.mistakes(flow.formatted("o/{k}.csv")))
                .singleElement()
                .asString()
                .contains("writes this file too");
        assertThatThrownBy(() -> Flows.run(folder, flow.formatted("o/a.csv"))).hasMessageContaining("another step");
    }

    @Test
    void anOutputWithinAnInputGlobIsRefusedBeforeItExists() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "k\na\n");
        String flow = READ.replace("in.csv", "'**/*.csv'") + "  out: {write: '%s'}";

        assertThatThrownBy(() -> Flows.run(folder, flow.formatted("deep/er/out.csv")))
                .hasMessageContaining("also be an input");
        assertThat(Flows.run(folder, flow.formatted(".hidden/out.csv")).written())
                .isEqualTo(1);
    }

    @Test
    void aRerunRemovesOnlyItsOwnStaleFiles() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "k\na\nb\nc\n");
        String flow = READ + "  some: {filter: \"k <= '%s'\"}\n  out: {write: 'o/{k}.csv'}";
        Flows.run(folder, flow.formatted("z"));
        Files.writeString(folder.resolve("o/c.csv"), "edited by hand");
        Flows.run(folder, flow.formatted("a"));
        assertThat(folder.resolve("o").toFile().list()).containsExactlyInAnyOrder("a.csv", "c.csv");

        Files.writeString(folder.resolve("in.csv"), "k\nd\n");
        Flows.run(folder, flow.formatted("z"));
        assertThat(folder.resolve("o").toFile().list()).containsExactlyInAnyOrder("a.csv", "c.csv", "d.csv");
    }

    @Test
    void standardOutputByItsPathIsStandardOutput() {
        assertThat(node("uri: /dev/stdout").sink().usesStandardOutput()).isTrue();
    }

    @Test
    void aFullDiskIsNamed() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        assertThatThrownBy(() -> stoppedAfter("uri: /dev/full", "a"))
                .hasMessageContaining("/dev/full: the disk is full");
    }

    private void assertRefused(String options, byte[] mark, String cause) {
        assertThatThrownBy(() -> open(options, mark))
                .isInstanceOf(CannotResume.class)
                .hasMessageContaining(cause);
    }

    private byte[] stoppedAfter(String options, String... keys) throws IOException {
        try (Sink sink = open(options, null)) {
            write(sink, keys);
            return sink.mark().state();
        }
    }

    private Node.Write node(String options) {
        return Flows.check(folder, READ + "  out: {write: {" + options + "}}")
                .nodes(Node.Write.class)
                .get(0);
    }

    private Sink open(String options, byte @Nullable [] state) throws IOException {
        WriteContext context = new WriteContext(folder.resolve("state"), List.of(), "", state, Reporter.SILENT);
        SinkPlan plan = node(options).sink();
        plan.verify(context);
        return plan.open(context);
    }

    private static void write(Sink sink, String... keys) throws IOException {
        BatchBuilder rows = new BatchBuilder(new Schema(List.of(new Field("k", Type.STRING)), null));
        for (String key : keys) {
            Values.add(rows.column(0), key);
            rows.endRow(0);
        }
        sink.prepare(rows.build(), new NothingComes()).write();
    }

    static final class NothingComes implements Output {
        @Override
        public void emit(int branch, Batch batch) {
            throw new AssertionError();
        }

        @Override
        public void reject(Batch batch, int row, String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void reject(String where, byte[] record, String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void defer(CompletionStage<Consumer<Output>> result) {
            throw new AssertionError();
        }
    }
}
