package fogline.cli;

import fogline.cluster.client.SiteClient;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class StopCommand implements Command {
    private static final Option STATE =
            Arguments.valued("state", "DIR", "Copies the flow's state here, for run --state DIR.");
    private static final Option REMOVE = Arguments.flag("remove", "Also deletes the flow and its state from the site.");

    @Override
    public Usage usage() {
        return new Usage(
                "stop",
                List.of("NAME|FLOW|PLAN"),
                "Stops a flow on a site, after a last checkpoint.",
                List.of(SiteArguments.TO_EACH, STATE, REMOVE, FlowArguments.SET, Arguments.JSON),
                """
                It stays stopped through restarts, until it is started or deployed again. FOGLINE_TOKEN is the site's token.

                Example:
                  fogline stop overheating --state here && fogline run flow.yaml --state here
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        List<FlowStatus> stopped = new ArrayList<>();
        List<NamedFlow> flows = NamedFlow.in(arguments);
        boolean isPlan = flows.stream().anyMatch(NamedFlow::planned);
        if (isPlan && arguments.has(STATE)) {
            throw arguments.wrong("--state goes with one flow.");
        }
        if (arguments.has(REMOVE) && !isPlan && FlowShipment.isFile(arguments.operand(0))) {
            // Every flow.yaml that states no name is called "flow", so this file may not be the one that was deployed.
            throw arguments.wrong("--remove deletes state, so it takes a flow's name and not its file. This one's is \""
                    + flows.get(0).name() + "\".");
        }
        for (NamedFlow flow : flows) {
            stopped.add(stop(arguments, flow.site(), flow.name()));
        }
        if (arguments.has(Arguments.JSON)) {
            System.out.println(JsonRecords.text(isPlan ? stopped : stopped.get(0)));
        }
        return ExitStatus.DONE;
    }

    private static FlowStatus stop(Arguments arguments, SiteClient site, String name) throws IOException {
        Optional<Path> state = arguments.path(STATE);
        FlowStatus flow;
        try (StateExchange folder = state.isPresent() ? StateExchange.taking(state.get()) : null) {
            flow = site.stop(name);
            if (folder != null) {
                try (InputStream archive = site.state(name)) {
                    folder.replace(archive);
                }
            }
        }
        if (arguments.has(REMOVE)) {
            site.remove(name);
        }
        System.err.println(SiteText.summary(flow, site.address())
                + state.map(folder -> "; its state is in " + folder).orElse("")
                + (arguments.has(REMOVE) ? "; removed from the site" : ""));
        return flow;
    }
}
