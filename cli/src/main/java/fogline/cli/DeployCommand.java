package fogline.cli;

import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

final class DeployCommand implements Command {
    private static final Option WAIT = Arguments.flag("wait", "Returns only once the flow has ended.");
    private static final Option STATE =
            Arguments.valued("state", "DIR", "Goes on from the state folder of a run that was stopped.");
    private static final Option WITH = Arguments.valued(
            "with", "PATH", "Also sends this file or folder, for the flow's programs. May be repeated.");

    @Override
    public Usage usage() {
        return new Usage(
                "deploy",
                List.of("FLOW|PLAN"),
                "Runs a flow on a site, or each micro-flow of a plan on its site.",
                List.of(
                        SiteArguments.TO_EACH,
                        FlowArguments.SET,
                        RunCommand.SITE,
                        WAIT,
                        STATE,
                        RunCommand.CHECKPOINT,
                        RunCommand.FRESH,
                        RunCommand.FORGET,
                        WITH,
                        Arguments.JSON),
                """
                It returns once the flow has started. A changed flow keeps its state, a stopped one goes on,
                and a finished one starts afresh, as under run.
                Values of --set and files with relative paths travel with it; the environment is the node's.
                FOGLINE_TOKEN is the site's token. For a plan, FOGLINE_TOKEN_SITE is that of SITE.

                Examples:
                  fogline deploy flow.yaml --set OUTPUT=alerts.jsonl --wait
                  fogline deploy plan --to north=https://10.0.1.5:8080 --to cloud=https://10.0.0.9:8080
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        return new DeployWork(
                        arguments, arguments.all(WITH).stream().map(Path::of).toList(), arguments.path(STATE))
                .run(arguments.has(WAIT));
    }
}
