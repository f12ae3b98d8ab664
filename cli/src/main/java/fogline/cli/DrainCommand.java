package fogline.cli;

import fogline.cluster.client.SiteClient;
import fogline.cluster.message.Drained;
import fogline.cluster.message.JsonRecords;
import fogline.engine.sizing.Usage;
import fogline.engine.text.Wording;
import java.io.IOException;
import java.util.List;

final class DrainCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage(
                "drain",
                List.of("[NODE]"),
                "Has a node hand its work to the others of its site, and end.",
                List.of(SiteArguments.TO, Arguments.JSON),
                """
                NODE is an address that status shows. Without one, it is the node of --to.
                FOGLINE_TOKEN is the site's token.

                Example:
                  fogline drain 10.0.1.6:5701 --to https://10.0.1.5:8080
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        SiteClient site = SiteArguments.client(arguments, SiteArguments.TO);
        Drained drained = site.drain(arguments.optionalOperand(0).orElse("self"));
        System.err.println(drained.node() + " has left its site, which has "
                + Wording.counted(drained.remaining().size(), "node") + " now");
        if (arguments.has(Arguments.JSON)) {
            System.out.println(JsonRecords.text(drained));
        }
        return ExitStatus.DONE;
    }
}
