package fogline.cli;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Programs that some tests need, and that not every machine has. */
final class Programs {
    private Programs() {}

    /** Skips the test if the program is absent, and else tells where it is. */
    static Path assumeInstalled(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(dir -> Path.of(dir, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> abort(name + " is not on the PATH"));
    }
}
