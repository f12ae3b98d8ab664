package fogline.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a file that is large enough to be mapped. */
class FileRangeTest {
    private final byte[] content = new byte[3 * MappedWindow.BYTES + 1234];
    private Path file;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        new Random(1).nextBytes(content);
        file = Files.write(folder.resolve("large"), content);
    }

    @Test
    void givesItsPartWhateverIsSkipped() throws IOException {
        int end = content.length - 7;
        try (InputStream range = new FileRange(file, 5, end, Integer.MAX_VALUE)) {
            assertThat(range.readNBytes(100)).isEqualTo(Arrays.copyOfRange(content, 5, 105));
            range.skipNBytes(1000);
            assertThat(Arrays.mismatch(range.readAllBytes(), Arrays.copyOfRange(content, 1105, end)))
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, MappedWindow.BYTES, 3 * MappedWindow.BYTES + 1})
    void aFileThatIsShortenedMeanwhileIsAnError(int length) throws IOException {
        try (InputStream range = FileRange.whole(file);
                FileChannel other = FileChannel.open(file, StandardOpenOption.WRITE)) {
            assertThat(range.readNBytes(10)).hasSize(10);
            other.truncate(length);
            assertThatThrownBy(range::readAllBytes).hasMessageContaining("shortened");
        }
    }

    @Test
    void soIsOneThatWasLongerBeforeItWasOpened() throws IOException {
        try (InputStream range = FileRange.whole(file).knownToHave(content.length + 1L)) {
            assertThatThrownBy(range::readAllBytes).hasMessageContaining("shortened");
        }
    }

    @Test
    void aFileThatIsRemovedMeanwhileIsReadToItsEnd() throws IOException {
        try (InputStream range = FileRange.whole(file)) {
            Files.delete(file);
            assertThat(range.readAllBytes().length).isEqualTo(content.length);
        }
    }

    @Test
    void aReadAfterClosingTouchesNoMemory() throws IOException {
        InputStream range = FileRange.whole(file);
        assertThat(range.readNBytes(10)).hasSize(10);
        range.close();
        assertThatThrownBy(range::read).isInstanceOf(ClosedChannelException.class);
    }

    @Test
    void aGzipMemberIsFoundThoughNoReadHasReachedIt() throws IOException {
        Files.delete(file);
        for (int member = 0; member < 2; member++) {
            try (OutputStream out = Gzip.packing(
                    ".gz", Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
                out.write(member);
            }
        }
        try (InputStream in = Gzip.unpacking(".gz", new FileRange(file, 0, Stretch.TO_THE_END, 1))) {
            assertThat(in.readAllBytes()).containsExactly(0, 1);
        }
    }
}
