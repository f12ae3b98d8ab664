package fogline.cli;

import fogline.engine.format.Charsets;
import fogline.engine.sample.FlowSketch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

final class InitCommand implements Command {
    private static final Option ENCODING =
            Arguments.valued("encoding", "NAME", "That of a table or text that is not Unicode, such as windows-1252.");

    @Override
    public Usage usage() {
        return new Usage(
                "init",
                List.of("SAMPLE"),
                "Prints a flow that reads this file and writes JSON Lines.",
                List.of(ENCODING),
                """
                The file may be CSV, JSON, JSON Lines, Avro or text, and gzipped. Its format, fields and time are worked out.
                What the file leaves open is a comment in the flow, and a warning.

                Example:
                  fogline init readings.csv > flow.yaml
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path sample = Path.of(arguments.operand(0));
        Charset encoding = arguments.find(ENCODING, Charsets.ENCODING.shape()).orElse(null);
        Terminal.deliver("the flow", InputFile.read(sample, file -> FlowSketch.of(file, encoding, Terminal::warn)));
        return ExitStatus.DONE;
    }
}
