package fogline.bench;

import fogline.bench.data.Format;
import fogline.bench.data.Generator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a dataset to a file, for profiling or for trying a flow by hand. */
@Command(name = "generate", description = "Writes the events to a file.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class GenerateCommand implements Callable<Integer> {
    @Mixin
    private DatasetOptions data;

    @Parameters(paramLabel = "FILE", description = "CSV if its name ends in .csv, else JSON Lines.")
    private Path file;

    @Override
    public Integer call() throws IOException {
        Generator.write(data.dataset(Format.of(file)), file);
        return 0;
    }
}
