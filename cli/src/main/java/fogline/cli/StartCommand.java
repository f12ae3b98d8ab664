package fogline.cli;

import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

final class StartCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage(
                "start",
                List.of("NAME|FLOW|PLAN"),
                "Starts a flow on a site again, as it was deployed.",
                List.of(SiteArguments.TO_EACH, FlowArguments.SET, Arguments.JSON),
                """
                One that was stopped or has failed goes on, and a finished one starts afresh, as under run.
                A file only names the flow, so use deploy for an edit. FOGLINE_TOKEN is the site's token.

                Example:
                  fogline start overheating --to https://10.0.1.5:8080
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        List<NamedFlow> flows = NamedFlow.in(arguments);
        List<FlowStatus> started = new ArrayList<>();
        for (NamedFlow flow : flows) {
            FlowStatus status = flow.site().start(flow.name());
            System.err.println(SiteText.summary(status, flow.site().address()));
            started.add(status);
        }
        if (arguments.has(Arguments.JSON)) {
            System.out.println(JsonRecords.text(flows.get(0).planned() ? started : started.get(0)));
        }
        return started.stream().anyMatch(flow -> flow.state() == FlowState.FAILED)
                ? ExitStatus.FAILED
                : ExitStatus.DONE;
    }
}
