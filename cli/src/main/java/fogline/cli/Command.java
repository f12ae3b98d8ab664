package fogline.cli;

import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;

/** One of the things that {@code fogline} does. */
interface Command {
    Usage usage();

    /** Gives an {@link ExitStatus}. */
    int run(Arguments arguments) throws IOException;

    /**
     * What a command takes, from which come both its parsing and its help.
     *
     * @param operands the names of the arguments that it needs
     * @param details what follows the options in its help, such as examples
     */
    record Usage(String name, List<String> operands, String summary, List<Option> options, String details) {}
}
