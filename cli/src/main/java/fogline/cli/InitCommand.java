package fogline.cli;

import fogline.engine.sample.FlowSketch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class InitCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "init", List.of("SAMPLE"), "Prints a flow that reads this file and writes JSON Lines.", List.of(), """
                The file may be CSV, JSON, JSON Lines, Avro or text, and gzipped. Its format, fields and time are worked out.

                Example:
                  fogline init readings.csv > flow.yaml
                """);
    }

    @Override
    public int run(Arguments arguments) {
        Path sample = Path.of(arguments.operand(0));
        try {
            System.out.print(FlowSketch.of(sample));
            return ExitStatus.DONE;
        } catch (IOException e) {
            throw Refusal.of(sample, e);
        }
    }
}
