package fogline.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Ends the processes of a test once it is over. */
final class StartedProcesses implements AfterEachCallback {
    private final List<Process> started = new ArrayList<>();

    Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        started.add(process);
        return process;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }
}
