package fogline.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowTest {
    @TempDir
    Path folder;

    /** Gives each write a later time than the one before, which the file system's coarse clock may not. */
    private long clock = System.currentTimeMillis();

    @Test
    void aFileThatIsBrieflyGoneIsReadOnce() throws Exception {
        append("app.log", "a\n");
        try (Running running = follow("app.log")) {
            running.untilWritten(1);
            move("app.log", "app.log.1");
            Thread.sleep(250);
            append("app.log", "b\n");
            expect(running, "a", "b");
        }
    }

    @Test
    void aFileThatIsAbsentAtFirstIsWaitedForAndSoIsTheEndOfALine() throws Exception {
        try (Running running = follow("app.log")) {
            assertThat(running.notices).singleElement().asString().contains("waiting for");
            append("app.log", "a\nhal");
            running.untilWritten(1);
            running.stop();
        }
        try (Running running = follow("app.log")) {
            append("app.log", "f\n");
            expect(running, "a", "half");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.log", "app.log*"})
    void aWriterMayGoOnInTheRenamedFileForAWhile(String uri) throws Exception {
        append("app.log", "same\n");
        try (Running running = follow(uri)) {
            running.untilWritten(1);
            move("app.log", "app.log.1");
            append("app.log", "same\n");
            running.untilWritten(2);
            append("app.log.1", "late\n");
            expect(running, "same", "same", "late");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.log", "app.log*"})
    void aLineThatCopyAndTruncateCutsInTwoIsPutTogether(String uri) throws Exception {
        append("app.log", "a\n");
        try (Running running = follow(uri)) {
            running.untilWritten(1);
            append("app.log", "b\nhal");
            copyAndTruncate("app.log.1");
            append("app.log", "f\nc\n");
            expect(running, "a", "b", "half", "c");
        }
    }

    @Test
    void aCopyThatLacksTheLastLinesIsNotReadAgain() throws Exception {
        append("app.log", "a\n");
        try (Running running = follow("app.log*")) {
            running.untilWritten(1);
            append("app.log.1", "a\n");
            append("app.log", "b\n");
            running.untilWritten(2);
            Files.writeString(folder.resolve("app.log"), "c\n");
            expect(running, "a", "b", "c");
        }
    }

    @Test
    void theHoleThatAWriterLeavesInATruncatedFileIsSkipped() throws Exception {
        append("app.log", "first\n");
        try (Running running = follow("app.log")) {
            running.untilWritten(1);
            Files.writeString(folder.resolve("app.log"), "\0\0\0\0\0\0second\n");
            expect(running, "first", "second");
        }
    }

    @Test
    void aLongerVersionPutInItsPlaceIsContinued() throws Exception {
        append("app.log", "a\n");
        try (Running running = follow("app.log")) {
            running.untilWritten(1);
            append("draft", "a\nb\n");
            move("draft", "app.log");
            expect(running, "a", "b");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a\n"})
    void rotationsWhileStoppedAreCaughtUpWithEvenIfPacked(String seen) throws Exception {
        append("app.log.3", "older\n");
        append("app.log", seen);
        try (Running running = follow("app.log")) {
            running.untilWritten(seen.lines().count());
            Thread.sleep(200);
            running.stop();
        }
        append("app.log", (seen.isEmpty() ? "a\n" : "") + "b\n");
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve("app.log.2.gz")))) {
            Files.copy(folder.resolve("app.log"), packed);
        }
        append("app.log.2.gz", "");
        Files.delete(folder.resolve("app.log"));
        append("app.log.1", "c\n");
        append("app.log", "d\n");
        try (Running running = follow("app.log")) {
            expect(running, "a", "b", "c", "d");
        }
    }

    @Test
    void eachCsvFileHasItsOwnHeaderOrKeepsTheOneBefore() throws Exception {
        String options = "app.log', format: 'csv";
        append("app.log", "n;pay");
        try (Running running = follow(options)) {
            append("app.log", "load\n1;a\n2;\"two\n");
            running.untilWritten(1);
            append("app.log", "lines\"\n");
            running.untilWritten(2);
            move("app.log", "app.log.1");
            append("app.log", "payload,n\nc,3\n");
            running.untilWritten(3);
            copyAndTruncate("app.log.2");
            append("app.log", "d,4\n");
            running.untilWritten(4);
            running.stop();
        }
        append("app.log", "e,5\n");
        try (Running running = follow(options)) {
            expect(running, "a", "two\\nlines", "c", "d", "e");
        }
    }

    @Test
    void aHeaderThatLacksAColumnIsExplained() throws Exception {
        append("app.csv", "paylaod\nx\n");
        try (Running running = follow("app.csv")) {
            running.until(() -> !running.notices.isEmpty());
            assertThat(running.notices.get(0)).contains("no column \"payload\"");
        }
    }

    @Test
    void theFilesOfAGlobAreFollowedSideBySide() throws Exception {
        append("a.json", "[{\"payload\": \"a1\"},\n{\"payload\":\n");
        try (Running running = follow("?.json")) {
            running.untilWritten(1);
            append("b.json", "{\"payload\": \"b1\"}");
            running.untilWritten(2);
            append("a.json", " \"a2\"}");
            expect(running, "a1", "b1", "a2");
            running.stop();
        }
        assertThatThrownBy(() -> follow("c.json")).hasMessageContaining("the last run followed");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 8, 12})
    void crashesAndRotationsAtAnyMomentGiveEachLineOnce(int seed) throws Exception {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> lines = new ArrayList<>();
        int rotations = 0;
        append("app.log", "");
        Running running = follow("app.log");
        lines.add("first");
        append("app.log", "first\n");
        running.untilWritten(1);
        running.stop();
        running.close();
        running = follow("app.log");
        for (int step = 0; step < 60; step++) {
            switch (random.nextInt(8)) {
                case 0 -> {
                    move("app.log", "app.log." + ++rotations);
                    append("app.log", "");
                }
                case 1 -> copyAndTruncate("app.log." + ++rotations);
                case 2 -> {
                    running.close();
                    running = follow("app.log");
                }
                case 3 -> running.untilWritten(lines.size());
                default -> {
                    lines.add("line " + step);
                    append("app.log", "line " + step + "\n");
                }
            }
        }
        try (Running last = running) {
            expect(last, lines.toArray(String[]::new));
        }
    }

    private Running follow(String uri) throws IOException {
        return new Running(folder, """
                steps:
                  in: {read: {uri: '%s', follow: true, fields: {payload: string}}}
                  out: {write: out/lines.jsonl}
                """.formatted(uri));
    }

    /** Also gives a line that would come twice the time to do so. */
    private void expect(Running running, String... lines) throws InterruptedException {
        running.untilWritten(lines.length);
        Thread.sleep(150);
        assertThat(folder.resolve("out/lines.jsonl"))
                .hasContent(Stream.of(lines)
                        .map(line -> "{\"payload\":\"" + line + "\"}\n")
                        .collect(Collectors.joining()));
    }

    private void append(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        clock = Math.max(clock, System.currentTimeMillis()) + 1;
        Files.setLastModifiedTime(folder.resolve(name), FileTime.fromMillis(clock));
    }

    private void move(String from, String to) throws IOException {
        Files.move(folder.resolve(from), folder.resolve(to), StandardCopyOption.ATOMIC_MOVE);
    }

    private void copyAndTruncate(String copy) throws IOException {
        append(copy, Files.readString(folder.resolve("app.log")));
        Files.writeString(folder.resolve("app.log"), "");
    }
}
