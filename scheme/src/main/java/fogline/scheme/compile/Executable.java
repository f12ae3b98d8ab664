package fogline.scheme.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Mistake;
import fogline.engine.state.Folders;
import fogline.engine.worker.Daemons;
import fogline.scheme.code.SourceFile;
import fogline.scheme.meaning.Program;
import fogline.scheme.tree.Use;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A scheme's compiled code, in a temporary folder that goes when this is closed. */
public final class Executable implements AutoCloseable {
    private static final String OUTPUT = "fogline-output";
    private static final int LONGEST_REPORT = 4_000;

    /** How a run ended. {@code output} is empty unless it was kept. */
    public record Ending(int status, String output, Optional<Mistake> failure) {}

    private final Toolchain toolchain;
    private final List<SourceFile> files;
    private final List<String> main;
    private final Path folder = Files.createTempDirectory("fogline-scheme");

    /** See {@link Toolchain#compile}. */
    public Executable(Toolchain toolchain, List<SourceFile> files, List<String> main) throws IOException {
        this.toolchain = toolchain;
        this.files = files;
        this.main = main;
        try {
            toolchain.compile(files, main, folder);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The name of the first top-level type that has a static {@code main}. */
    public static Optional<String> typeWithMain(Program program) {
        return program.scheme().declarations().stream()
                .map(Use.class::cast)
                .filter(type ->
                        type.children().stream().anyMatch(member -> member instanceof Use method && method.isMain()))
                .map(type -> type.text("name"))
                .findFirst();
    }

    /** It reads this process's standard input and writes to its standard error. Its output goes to standard output, unless it is kept. */
    public Ending run(List<String> arguments, boolean keepOutput) throws IOException {
        return run(arguments, keepOutput, process -> {});
    }

    /** For a server: it gives what was printed, and ends a program that takes too long or prints over 1 MiB. */
    public Ending runWithin(Duration longest) throws IOException {
        long deadline = System.nanoTime() + longest.toNanos();
        AtomicBoolean stopped = new AtomicBoolean();
        Ending ending = run(
                List.of(),
                true,
                process -> Daemons.named("scheme watch")
                        .newThread(() -> {
                            while (process.isAlive()
                                    && System.nanoTime() < deadline
                                    && folder.resolve(OUTPUT).toFile().length() < 1 << 20) {
                                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
                            }
                            stopped.set(process.isAlive());
                            process.toHandle().destroyForcibly();
                        })
                        .start());
        if (stopped.get()) {
            throw new IOException(
                    "the program was stopped: it may run for " + longest.toSeconds() + " s, and print 1 MiB");
        }
        return ending;
    }

    private Ending run(List<String> arguments, boolean keepOutput, Consumer<Process> whenStarted) throws IOException {
        Path output = folder.resolve(OUTPUT);
        Process process = new ProcessBuilder(Stream.concat(toolchain.command(main, folder).stream(), arguments.stream())
                        .toList())
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectOutput(
                        keepOutput ? ProcessBuilder.Redirect.to(output.toFile()) : ProcessBuilder.Redirect.INHERIT)
                .start();
        whenStarted.accept(process);
        Thread onSignal = new Thread(() -> {
            process.destroy();
            close();
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        List<String> report = new ArrayList<>();
        try (BufferedReader errors = process.errorReader(UTF_8)) {
            for (String line = errors.readLine(); line != null; line = errors.readLine()) {
                if (report.isEmpty() && !toolchain.beginsFailure(line)) {
                    System.err.println(line);
                } else if (report.size() < LONGEST_REPORT) {
                    report.add(line);
                }
            }
            return new Ending(
                    process.onExit().join().exitValue(),
                    keepOutput ? new String(Files.readAllBytes(output), UTF_8) : "",
                    report.isEmpty()
                            ? Optional.empty()
                            : Optional.of(toolchain.failure(report, new Origins(files), folder)));
        } finally {
            forget(onSignal);
        }
    }

    @Override
    public void close() {
        try {
            Folders.delete(folder);
        } catch (IOException | UncheckedIOException e) {
            // It is gone already, or the system will clear it.
        }
    }

    /** A server runs many programs, and each hook holds the code of one. */
    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The signal has come, and the hook is at work.
        }
    }
}
