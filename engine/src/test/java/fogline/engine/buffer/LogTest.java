package fogline.engine.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.api.io.CannotResume;
import fogline.engine.state.Checksum;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogTest {
    private static final long SMALL = 8 * 200;
    private static final long LARGE = 1 << 30;

    @TempDir
    Path folder;

    @Test
    void aCrashKeepsWhatWasSyncedAndNeverMakesUpARecord() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        List<String> written = new ArrayList<>();
        int synced = 0;
        for (int round = 0; round < 60; round++) {
            long safeBytes;
            try (Log log = Log.open(folder, SMALL * 20)) {
                assertThat(log.end()).isBetween((long) synced, (long) written.size());
                written.subList((int) log.end(), written.size()).clear();
                assertThat(contents(log)).isEqualTo(written);
                for (int count = random.nextInt(5); count > 0; count--) {
                    written.add(add(log, "kept " + random.nextLong()));
                }
                log.sync();
                synced = written.size();
                Path before = lastSegment();
                safeBytes = Files.size(before);
                for (int count = 1 + random.nextInt(5); count > 0; count--) {
                    written.add(add(log, "at risk " + random.nextLong()));
                }
                safeBytes = lastSegment().equals(before) ? safeBytes : Segment.HEADER;
            }
            long at = random.nextLong(safeBytes, Files.size(lastSegment()));
            // A power cut may also keep later blocks and lose earlier ones.
            if (random.nextBoolean()) {
                truncate(lastSegment(), at);
            } else {
                flip(lastSegment(), at);
            }
        }
    }

    @Test
    void damageToAnySyncedByteIsAnError() throws IOException {
        fill(SMALL, 14).close();
        assertThat(segments()).hasSizeGreaterThan(1);
        for (Path segment : segments()) {
            for (long at = 0; at < Files.size(segment); at++) {
                flip(segment, at);
                assertThatThrownBy(this::readAll).hasMessageContaining(segment + " is damaged");
                flip(segment, at);
            }
        }
        assertThat(readAll()).hasSize(14);
    }

    @Test
    void losingSyncedBytesIsAnError() throws IOException {
        fill(LARGE, 3).close();
        truncate(lastSegment(), Files.size(lastSegment()) - 1);
        assertThatThrownBy(this::readAll).hasMessageContaining("is damaged");
    }

    @Test
    void aMissingSegmentIsAnError() throws IOException {
        fill(SMALL, 30).close();
        Files.delete(segments().get(1));
        assertThatThrownBy(this::readAll).hasMessageContaining("is damaged");
    }

    @Test
    void anotherVersionIsRefused() throws IOException {
        ByteBuffer header = ByteBuffer.allocate(Segment.HEADER).putInt(2).putLong(Segment.HEADER);
        header.putInt(Checksum.of(header.array(), 0, header.position()));
        Files.write(folder.resolve("0".repeat(19) + ".log"), header.array());
        assertThatThrownBy(this::readAll).isInstanceOf(CannotResume.class).hasMessageContaining("another version");
    }

    @Test
    void trimmingDeletesOnlyOldSegments() throws IOException {
        try (Log log = fill(SMALL, 30)) {
            log.trim(20);
            assertThat(log.start()).isBetween(10L, 20L);
            assertThat(contents(log)).contains("record 20").endsWith("record 29");
            assertThat(log.bytes())
                    .isEqualTo(segments().stream()
                            .mapToLong(file -> file.toFile().length())
                            .sum());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 14, 17, 21, 29, 30})
    void cuttingTakesBackRecordsEvenPastWhatWasTrimmed(int number) throws IOException {
        try (Log log = fill(SMALL, 30)) {
            log.trim(15);
            log.cut(number);
            add(log, "new");
        }
        try (Log log = Log.open(folder, SMALL)) {
            assertThat(log.end()).isEqualTo(number + 1);
            assertThat(contents(log)).endsWith("new").doesNotContain("record " + number);
        }
    }

    @Test
    void aFullDiskIsSaidAndLosesNothing() throws IOException {
        Path device = Path.of("/dev/full");
        assumeTrue(Files.isWritable(device), "this system has no device that is always full");
        try (Log log = Log.open(folder, 8L * (Segment.HEADER + 1))) {
            add(log, "first");
            Path next = Files.createSymbolicLink(folder.resolve("0".repeat(18) + "1.log.draft"), device);
            assertThatThrownBy(() -> add(log, "second"))
                    .hasMessageContaining("cannot write to " + folder)
                    .hasMessageContaining("make room on the disk");
            Files.delete(next);
        }
        assertThat(readAll()).containsExactly("first");
    }

    private Log fill(long capacity, int records) throws IOException {
        Log log = Log.open(folder, capacity);
        for (int i = 0; i < records; i++) {
            add(log, "record " + i);
        }
        log.sync();
        return log;
    }

    private static String add(Log log, String text) throws IOException {
        log.append(1, text.getBytes(UTF_8));
        return text;
    }

    private List<String> readAll() throws IOException {
        try (Log log = Log.open(folder, SMALL)) {
            return contents(log);
        }
    }

    private static List<String> contents(Log log) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Cursor cursor = new Cursor(log)) {
            for (long number = log.start(); number < log.end(); number++) {
                texts.add(new String(cursor.entryOf(number).bytes(), UTF_8));
            }
        }
        return texts;
    }

    private List<Path> segments() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private Path lastSegment() throws IOException {
        return Collections.max(segments());
    }

    private static void truncate(Path path, long size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(size);
        }
    }

    private static void flip(Path path, long at) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        bytes[(int) at] = (byte) (bytes[(int) at] ^ 0x40);
        Files.write(path, bytes);
    }
}
