package fogline.cli;

import fogline.engine.sample.FlowSketch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Prints a flow that reads a sample file and writes JSON Lines to standard output.", footer = """

                It works out the format, the fields, their types and the time field.

                Example:
                  fogline init readings.csv > flow.yaml""")
final class InitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SAMPLE", description = "A CSV, JSON, JSON Lines or text file, perhaps gzipped.")
    Path sample = Path.of("");

    @Override
    public Integer call() {
        try {
            System.out.print(FlowSketch.of(sample));
            return ExitStatus.DONE;
        } catch (IOException e) {
            throw Refusal.of(sample, e);
        }
    }
}
