package fogline.engine.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public data sets, which are not part of the project. They are looked for in {@code shared}, beside the checkout. */
public final class SharedFiles {
    private SharedFiles() {}

    /** Skips the test if the file is absent. */
    public static Path path(String name) {
        Path file = Path.of("../../shared").resolve(name).toAbsolutePath().normalize();
        assumeTrue(Files.exists(file), () -> "the data set " + file + " is absent");
        return file;
    }
}
