package fogline.cli;

import fogline.api.option.FlowException;
import java.io.IOException;
import java.nio.file.Path;

/** A file that a command cannot start without. */
final class InputFile {
    interface Reader<T> {
        T read(Path file) throws IOException;
    }

    private InputFile() {}

    /** A failure to read it ends the command, and so do its mistakes. */
    static <T> T read(Path file, Reader<T> reader) {
        try {
            return reader.read(file);
        } catch (FlowException e) {
            throw new Refusal(e.getMessage() + "\n");
        } catch (IOException e) {
            throw Refusal.of(file, e);
        }
    }
}
