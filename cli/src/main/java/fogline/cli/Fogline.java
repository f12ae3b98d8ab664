package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.engine.file.FileErrors;
import fogline.engine.runtime.RunFailure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Chooses the command, and turns whatever goes wrong into a message and an exit status. */
@Command(
        name = "fogline",
        description = "Runs flows: YAML files that read, reshape and write sensor and event data.",
        version = "Fogline 0.1.0",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        synopsisSubcommandLabel = "COMMAND",
        footer = """

                Start from a file of your own:
                  fogline init readings.csv > flow.yaml
                  fogline run flow.yaml

                Exit status: 0 done, 1 failed, 2 wrong usage or an invalid file,
                3 done but with rejects.""")
public final class Fogline {
    private Fogline() {}

    public static void main(String[] arguments) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.exit(execute(arguments));
    }

    private static int execute(String[] arguments) {
        Map<String, Object> commands = new LinkedHashMap<>();
        commands.put("run", new RunCommand());
        commands.put("init", new InitCommand());
        commands.put("check", new CheckCommand());
        commands.put("test", new TestCommand());
        commands.put("reference", new ReferenceCommand());
        CommandLine line = new CommandLine(new Fogline());
        // Reading a command's annotations takes time, so the others are left out once one is chosen.
        boolean chosen = arguments.length > 0 && commands.containsKey(arguments[0]);
        commands.forEach((name, command) -> {
            if (!chosen || name.equals(arguments[0])) {
                line.addSubcommand(name, command);
            }
        });
        try {
            return line.setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setExecutionExceptionHandler((error, command, parsed) -> report(error))
                    .execute(arguments);
        } catch (OutOfMemoryError e) {
            return report(e);
        }
    }

    private static int report(Throwable error) {
        if (error instanceof Refusal) {
            System.err.print(error.getMessage());
            return ExitStatus.INVALID;
        }
        System.err.println("fogline: " + describe(error));
        return ExitStatus.FAILED;
    }

    private static String describe(Throwable error) {
        if (error instanceof RunFailure failure) {
            return "step \"" + failure.step() + "\" failed: " + describe(requireNonNull(failure.getCause()));
        }
        if (error instanceof IOException io) {
            return FileErrors.describe(io);
        }
        if (error instanceof OutOfMemoryError) {
            return "out of memory. Set \"lateness\" on the source, so that windows close as time passes,"
                    + " or allow more memory, as with FOGLINE_JAVA_OPTS=-Xmx8g";
        }
        StackTraceElement[] trace = error.getStackTrace();
        return "a fault in Fogline itself: " + error + (trace.length > 0 ? ", at " + trace[0] : "");
    }
}
