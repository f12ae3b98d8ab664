package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import fogline.cluster.message.Refused;
import fogline.engine.runtime.RunFailure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** Chooses the command, and turns whatever goes wrong into a message and an exit status. */
public final class Fogline {
    private static final List<Command> COMMANDS = List.of(
            new RunCommand(),
            new TriggerCommand(),
            new HistoryCommand(),
            new InitCommand(),
            new ImportCommand(),
            new CheckCommand(),
            new TestCommand(),
            new GraphCommand(),
            new SplitCommand(),
            new PlanCommand(),
            new PlaceCommand(),
            new SizeCommand(),
            new TrainCommand(),
            new SchemeCommand(),
            new NodeCommand(),
            new DeployCommand(),
            new StatusCommand(),
            new StopCommand(),
            new StartCommand(),
            new MoveCommand(),
            new DrainCommand(),
            new SandboxCommand(),
            new ReferenceCommand());

    private Fogline() {}

    public static void main(String[] arguments) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // The small answers of the JDK's server would otherwise wait for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            StopOnSignal.exit(execute(arguments));
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            StopOnSignal.exit(report(e));
        }
    }

    private static int execute(String[] words) throws IOException {
        if (words.length == 0) {
            throw new Refusal(Help.of(COMMANDS));
        }
        if (List.of("--version", "-V").contains(words[0])) {
            System.out.println("Fogline " + Fogline.class.getPackage().getImplementationVersion());
            return ExitStatus.DONE;
        }
        if (List.of("--help", "-h", "help").contains(words[0])) {
            System.out.print(
                    words.length == 1
                            ? Help.of(COMMANDS)
                            : Help.of(command(words[1]).usage()));
            return ExitStatus.DONE;
        }
        Command command = command(words[0]);
        Arguments arguments = new Arguments(command.usage(), Arrays.copyOfRange(words, 1, words.length));
        if (arguments.has(Arguments.HELP)) {
            System.out.print(Help.of(command.usage()));
            return ExitStatus.DONE;
        }
        return command.run(arguments);
    }

    private static Command command(String name) {
        List<String> names =
                COMMANDS.stream().map(command -> command.usage().name()).toList();
        if (!names.contains(name)) {
            throw new Refusal("fogline: there is no command \"" + name + "\". " + Names.hint(name, names) + "\n");
        }
        return COMMANDS.get(names.indexOf(name));
    }

    private static int report(Throwable error) {
        if (error instanceof Refusal) {
            System.err.print(error.getMessage());
            return ExitStatus.INVALID;
        }
        if (error instanceof Refused refused) {
            System.err.println("fogline: " + refused.getMessage());
            return refused.isOfInvalidInput() ? ExitStatus.INVALID : ExitStatus.FAILED;
        }
        System.err.println("fogline: " + RunFailure.describe(error));
        return ExitStatus.FAILED;
    }
}
