package fogline.cli;

import fogline.engine.file.FileErrors;
import java.io.IOException;
import java.nio.file.Path;

/** The command cannot start, since something that it was given is invalid. The message is ready to print. */
final class Refusal extends RuntimeException {
    Refusal(String message) {
        super(message);
    }

    static Refusal of(Path file, IOException cause) {
        return new Refusal("fogline: " + FileErrors.describe(FileErrors.naming(file.toString(), cause)) + "\n");
    }
}
