package fogline.engine.mirror;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.state.Durable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadsTest {
    @TempDir
    Path root;

    private final MemoryLog log = new MemoryLog();
    private final SplittableRandom random = new SplittableRandom(4);
    private Path folder;
    private Uploads uploads;
    private int copies;

    @BeforeEach
    void start() throws IOException {
        move();
    }

    @Test
    void aCopyEqualsTheFolderThroughRandomChangesOutagesAndMoves() throws IOException {
        for (int round = 0; round < 300; round++) {
            Path steps = Files.createDirectories(folder.resolve("steps/a b"));
            change(steps.resolve(random.nextInt(3) + ".log"), steps.resolve("note"));
            log.fault = MemoryLog.Fault.values()[random.nextInt(20) == 0 ? 1 + random.nextInt(2) : 0];
            try {
                uploads.upload();
            } catch (StateLog.Unreachable e) {
                uploads.upload();
            }
            if (random.nextInt(10) == 0) {
                Map<String, String> before = contents();
                move();
                assertThat(contents()).isEqualTo(before);
            }
        }
    }

    @Test
    void onlyTheNewestCheckpointAndNoTemporaryFileIsKept() throws IOException {
        Files.createDirectories(folder.resolve("scratch"));
        for (String name :
                List.of("checkpoint-9", "checkpoint-10", "checkpoint.draft", "lock", "scratch/x", "finished")) {
            Files.createFile(folder.resolve(name));
        }
        uploads.upload();
        move();
        assertThat(contents()).containsOnlyKeys("checkpoint-10", "finished");
    }

    @Test
    void whatIsAppendedIsSentOnceAndTheLogStaysNearTheSizeOfTheFolder() throws IOException {
        int piece = 100_000;
        for (int round = 0; round < 400; round++) {
            Files.write(folder.resolve(round / 10 + ".log"), new byte[piece], CREATE, APPEND);
            Files.deleteIfExists(folder.resolve((round / 10 - 2) + ".log"));
            uploads.upload();
            assertThat(log.bytes()).isLessThan(2 * 20 * piece + (5 << 20));
        }
        assertThat(log.bytesSent).isLessThan(400L * piece * 3 / 2);
    }

    @Test
    void aLogThatLacksAnEntryIsRefused() throws IOException {
        Files.write(folder.resolve("rejects.jsonl"), new byte[1000]);
        uploads.upload();
        log.entries.remove(1);
        assertThatThrownBy(this::move).hasMessageContaining("part of the state in the log has expired or been deleted");
    }

    @Test
    void entriesOfFormatOneAreReadAndNoOthers() throws IOException {
        Stream.of(
                        "01 0000000000000000 00 0000 0000000000000000",
                        "01 0000000000000001 01 0003612f62 0000000000000000 78797a",
                        "01 0000000000000002 01 000163 0000000000000000",
                        "01 0000000000000003 02 0003612f62 0000000000000002",
                        "01 0000000000000004 03 000163 0000000000000000",
                        "01 0000000000000005 04 0000 0000000000000000")
                .forEach(entry -> log.entries.add(HexFormat.of().parseHex(entry.replace(" ", ""))));
        move();
        assertThat(folder.resolve("a/b")).hasContent("xy");
        assertThat(contents()).hasSize(1);

        log.entries.get(0)[0] = 2;
        assertThatThrownBy(this::move).hasMessageContaining("not state of this version");
    }

    @Test
    void anEntryCannotReachOutsideTheFolder() {
        log.entries.add(new Change(0, Change.Kind.WRITE, "../outside", 0, new byte[1]).toBytes());
        assertThatThrownBy(this::move).hasMessageContaining("outside the state folder");
        assertThat(root.resolve("outside")).doesNotExist();
    }

    /** Does one of the things that spools, outboxes and connectors do. */
    private void change(Path segment, Path note) throws IOException {
        switch (random.nextInt(6)) {
            case 0 -> Files.deleteIfExists(random.nextBoolean() ? segment : note);
            case 1 -> Durable.replace(note, bytes(400));
            case 2 -> {
                try (RandomAccessFile file = new RandomAccessFile(segment.toFile(), "rw")) {
                    file.write(bytes(16));
                    file.setLength(random.nextLong(file.length() + 1));
                }
            }
            default -> Files.write(segment, bytes(random.nextBoolean() ? 100 : 300_000), CREATE, APPEND);
        }
    }

    private byte[] bytes(int most) {
        byte[] bytes = new byte[random.nextInt(most)];
        random.nextBytes(bytes);
        return bytes;
    }

    /** Goes on in a new folder, which is built from the log alone. */
    private void move() throws IOException {
        folder = Files.createDirectory(root.resolve("copy" + copies++));
        StateLogSize tally = new StateLogSize();
        Replica replica = new Replica(folder, tally, "the log");
        log.read(replica);
        replica.requireWhole();
        uploads = new Uploads(folder, log, tally, false);
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(
                        folder.relativize(file).toString(),
                        UUID.nameUUIDFromBytes(Files.readAllBytes(file)).toString());
            }
        }
        return contents;
    }
}
