package fogline.cli;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** What the user typed after a command's name. */
final class Arguments {
    static final Option HELP = new Option("h", "help", false, "Shows this help.");
    static final Option JSON = flag("json", "Prints the report as JSON.");
    static final Option THREADS = valued("threads", "N", "How many threads compute. Default: one for each core.");

    private static final int MAX_THREADS = 1024;

    private final Command.Usage usage;
    private final CommandLine line;

    Arguments(Command.Usage usage, String[] words) {
        this.usage = usage;
        Options options = new Options().addOption(HELP);
        usage.options().forEach(options::addOption);
        try {
            line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, words);
        } catch (UnrecognizedOptionException e) {
            List<String> known = options.getOptions().stream()
                    .map(option -> "--" + option.getLongOpt())
                    .toList();
            throw wrong("there is no option " + e.getOption() + ". " + Names.hint(e.getOption(), known));
        } catch (MissingArgumentException e) {
            throw wrong("--" + e.getOption().getLongOpt() + " needs "
                    + e.getOption().getArgName() + " after it.");
        } catch (ParseException e) {
            throw wrong(e.getMessage() + ".");
        }
        boolean lastRepeats = usage.operands().stream().anyMatch(name -> name.endsWith("..."));
        int expected = usage.operands().size();
        int given = line.getArgList().size();
        long required =
                usage.operands().stream().filter(name -> !name.startsWith("[")).count();
        if ((given < required || (given > expected && !lastRepeats)) && !has(HELP)) {
            throw wrong(
                    given < expected
                            ? usage.operands().get(given).replace("...", "") + " is missing."
                            : "\"" + line.getArgList().get(expected) + "\" is one argument too many.");
        }
    }

    static Option flag(String name, String help) {
        return new Option(null, name, false, help);
    }

    static Option valued(String name, String value, String help) {
        return Option.builder().longOpt(name).hasArg().argName(value).desc(help).get();
    }

    String operand(int position) {
        return line.getArgList().get(position);
    }

    /** For a command whose last operand ends in "...", and so may be repeated. */
    List<String> operands() {
        return line.getArgList();
    }

    /** An operand whose name is in brackets. */
    Optional<String> optionalOperand(int position) {
        return line.getArgList().stream().skip(position).findFirst();
    }

    boolean has(Option option) {
        return line.hasOption(option);
    }

    List<String> all(Option option) {
        return has(option) ? List.of(line.getOptionValues(option)) : List.of();
    }

    /** The option's last value, read as the same kind of value would be in a flow. */
    <T> Optional<T> find(Option option, Shape<T> shape) {
        try {
            return all(option).stream()
                    .reduce((first, second) -> second)
                    .map(text -> shape.read(new Scalar(text, text, false, Path.of(""), new Place("", 1, 1, 1))));
        } catch (FlowException e) {
            throw wrong(option, e);
        }
    }

    Optional<String> text(Option option) {
        return find(option, Shapes.TEXT);
    }

    Optional<Path> path(Option option) {
        return text(option).map(Path::of);
    }

    /** {@code HOST:PORT}, or a port alone for loopback. */
    Optional<InetSocketAddress> address(Option option) {
        return text(option).map(address -> {
            int colon = address.lastIndexOf(':');
            try {
                int port = Integer.parseInt(address.substring(colon + 1));
                return colon <= 0
                        ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
                        : new InetSocketAddress(address.substring(0, colon), port);
            } catch (IllegalArgumentException e) {
                throw wrong("--" + option.getLongOpt() + ": write HOST:PORT, such as 127.0.0.1:9400.");
            }
        });
    }

    OptionalInt count(Option option) {
        return find(option, Quantities.COUNT.where(count -> count <= Integer.MAX_VALUE, "this is too many."))
                .map(count -> OptionalInt.of(count.intValue()))
                .orElse(OptionalInt.empty());
    }

    int threads() {
        return find(THREADS, Quantities.COUNT.where(count -> count <= MAX_THREADS, "the most is " + MAX_THREADS + "."))
                .map(Long::intValue)
                .orElse(Runtime.getRuntime().availableProcessors());
    }

    Refusal wrong(Option option, FlowException mistakes) {
        return wrong(
                "--" + option.getLongOpt() + ": " + mistakes.mistakes().get(0).message());
    }

    Refusal wrong(String message) {
        return new Refusal("fogline " + usage.name() + ": " + message + "\nSee fogline " + usage.name() + " --help.\n");
    }
}
