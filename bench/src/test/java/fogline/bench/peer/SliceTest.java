package fogline.bench.peer;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Generator;
import fogline.bench.data.Workload;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SliceTest {
    @ParameterizedTest
    @EnumSource
    void anyNumberOfSlicesHoldsEachEventOnce(Format format, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("events" + format.extension());
        Generator.write(new Dataset(7, 100, 1, format), file);
        Task task = new Task(Workload.FILTER, file.toString(), folder.toString());
        List<String> whole = read(task, 1);

        assertThat(whole).hasSize(7);
        for (int count = 2; count <= 20; count++) {
            assertThat(read(task, count)).isEqualTo(whole);
        }
    }

    private static List<String> read(Task task, int count) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Slice slice = Slice.of(task, index, count);
            try (InputStream file = new FileInputStream(task.input())) {
                file.skipNBytes(slice.start());
                EventReader reader = EventReader.of(task, slice.within(file));
                Stream.generate(reader::next)
                        .takeWhile(Objects::nonNull)
                        .map(Lines::alert)
                        .forEach(lines::add);
            }
        }
        return lines;
    }
}
