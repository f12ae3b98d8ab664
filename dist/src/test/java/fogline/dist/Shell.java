package fogline.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs what a user would type. A script ends at its first failure, and takes its background jobs with it. */
record Shell(Path folder) {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
    private static final String PROLOGUE =
            "set -e -o pipefail; trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT\n";

    record Outcome(int status, String out, String err) {}

    Outcome attempt(String script) {
        try {
            Path out = Files.createTempFile("fogline", ".out");
            Path err = Files.createTempFile("fogline", ".err");
            Process bash = new ProcessBuilder("bash", "-c", PROLOGUE + script)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            bash.getOutputStream().close();
            if (!bash.waitFor(10, TimeUnit.MINUTES)) {
                bash.descendants().forEach(ProcessHandle::destroyForcibly);
                bash.destroyForcibly();
            }
            return new Outcome(bash.waitFor(), take(out), take(err));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    Outcome run(String script) {
        Outcome outcome = attempt(script);
        assertThat(outcome.status())
                .as("%s%n%s%n%s", script, outcome.out(), outcome.err())
                .isZero();
        return outcome;
    }

    void assumeInstalled(String program) {
        assumeTrue(attempt("command -v " + program).status() == 0, program + " is not on the PATH");
    }

    private static String take(Path file) throws IOException {
        String text = Files.readString(file);
        Files.delete(file);
        return text;
    }
}
