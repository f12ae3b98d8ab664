package fogline.cli;

import fogline.cluster.client.SiteAddress;
import fogline.cluster.message.Deployed;
import fogline.cluster.message.Destination;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.JsonRecords;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;

final class MoveCommand implements Command {
    private static final Option TO = Arguments.valued("to", "URL", "Any node of the site that is to take it.");

    @Override
    public Usage usage() {
        return new Usage(
                "move",
                List.of("NAME"),
                "Takes a flow to another site, with its state.",
                List.of(SiteArguments.FROM, TO, FlowArguments.SET, Arguments.JSON),
                """
                If the other site cannot take it, it goes on where it is. The site that has it calls the other.
                A stopped flow stays stopped, until it is deployed there.
                FOGLINE_TOKEN is the token of both, unless FOGLINE_TO_TOKEN is that of the other.

                Example:
                  fogline move sensors-north --from https://10.0.1.5:8080 --to https://10.0.0.9:8080
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        SiteAddress other = SiteArguments.address(
                arguments,
                arguments
                        .text(TO)
                        .orElseThrow(
                                () -> arguments.wrong("--to is missing. It names the site that is to take the flow.")));
        Destination destination = new Destination(
                other.toString(),
                SiteArguments.token(arguments, "FOGLINE_TO_TOKEN"),
                FlowArguments.variables(arguments));
        Deployed moved = SiteArguments.client(arguments, SiteArguments.FROM).move(arguments.operand(0), destination);
        moved.verdict().warnings().forEach(Terminal::warn);
        System.err.println(SiteText.summary(moved.flow(), other));
        if (arguments.has(Arguments.JSON)) {
            System.out.println(JsonRecords.text(moved));
        }
        return moved.flow().state() == FlowState.FAILED ? ExitStatus.FAILED : ExitStatus.DONE;
    }
}
