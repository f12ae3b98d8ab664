package fogline.cli;

import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.SiteStatus;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class StatusCommand implements Command {
    private static final Option REJECTS = Arguments.flag("rejects", "Prints the flow's rejects instead.");

    @Override
    public Usage usage() {
        return new Usage(
                "status",
                List.of("[NAME|FLOW|PLAN]"),
                "Shows a site's nodes and flows, or one flow's steps and notices.",
                List.of(SiteArguments.TO_EACH, REJECTS, FlowArguments.SET, Arguments.JSON),
                """
                FOGLINE_TOKEN is the site's token.

                Examples:
                  fogline status --to https://10.0.1.5:8080
                  fogline status overheating --rejects
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Optional<String> operand = arguments.optionalOperand(0);
        boolean json = arguments.has(Arguments.JSON);
        if (operand.isEmpty()) {
            if (arguments.has(REJECTS)) {
                throw arguments.wrong("--rejects goes with a flow's name.");
            }
            SiteStatus site =
                    SiteArguments.client(arguments, SiteArguments.TO_EACH).status();
            System.out.print(json ? JsonRecords.text(site) + "\n" : SiteText.of(site));
            return ExitStatus.DONE;
        }
        List<NamedFlow> flows = NamedFlow.in(arguments);
        List<FlowStatus> all = new ArrayList<>();
        for (NamedFlow flow : flows) {
            if (arguments.has(REJECTS)) {
                try (InputStream rejects = flow.site().rejects(flow.name())) {
                    rejects.transferTo(System.out);
                }
            } else {
                FlowStatus status = flow.site().flow(flow.name());
                if (!json) {
                    System.out.print((all.isEmpty() ? "" : "\n")
                            + SiteText.of(status, flow.site().address()));
                }
                all.add(status);
            }
        }
        if (json && !all.isEmpty()) {
            System.out.println(JsonRecords.text(flows.get(0).planned() ? all : all.get(0)));
        }
        return ExitStatus.DONE;
    }
}
