package fogline.cli;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.checkpoint.SideRun;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.mirror.StateAddress;
import fogline.engine.runtime.Masking;
import fogline.engine.runtime.RunFailure;
import fogline.engine.state.Counts;
import fogline.engine.trigger.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class TriggerCommand implements Command {
    private static final Option STATE =
            Arguments.valued("state", "DIR", "The flow's state folder. Default: .fogline/NAME beside the flow.");

    @Override
    public Usage usage() {
        return new Usage(
                "trigger",
                FlowArguments.OPERANDS,
                "Starts one run of a process by hand, and reports its outcome.",
                List.of(
                        TriggerInput.AT,
                        TriggerInput.RECORD,
                        TriggerInput.STEP,
                        SiteArguments.TO_DEPLOYED,
                        FlowArguments.SET,
                        STATE,
                        Arguments.THREADS,
                        Arguments.JSON),
                """
                If the flow is running, that process does the run, with its own variables.
                If not, this one does, and the flow later resumes as it would have.
                On a site, FLOW is its name or its file, and it must be running. FOGLINE_TOKEN is the site's token.

                Examples:
                  fogline trigger report.yaml
                  fogline trigger report.yaml --at 2025-03-04T02:30
                  fogline trigger report --to https://10.0.1.5:8080
                  fogline trigger orders.yaml --record '{"order": 17}'
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        long start = System.nanoTime();
        TriggerReport report = SiteArguments.isMeant(arguments)
                ? new SiteTrigger(arguments, NamedFlow.only(arguments, STATE, Arguments.THREADS)).await()
                : runByFile(arguments);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        System.err.println(arguments.has(Arguments.JSON) ? report.json(time) : report.line(time));
        return report.status();
    }

    private static TriggerReport runByFile(Arguments arguments) throws IOException {
        Optional<String> state = arguments.text(STATE);
        if (state.filter(StateAddress::isOne).isPresent()) {
            throw arguments.wrong("a run cannot be handed to a flow whose state is in Kafka.");
        }
        Catalog catalog = Catalog.installed();
        FlowArguments given = FlowArguments.of(arguments);
        Flow flow = given.checked(catalog, state.map(Path::of));
        TriggerInput input = TriggerInput.of(arguments, flow);
        Request request = Request.of(input.record());
        RunSettings settings = RunSettings.usual(arguments.threads());
        Masking masking = new Masking(flow, given.variables());
        Optional<TriggerReport> report = Optional.empty();
        try {
            // Whoever holds the state folder may end before it has taken the run.
            while (report.isEmpty()) {
                Optional<DurableRun> here = SideRun.open(
                        flow,
                        input.entry(),
                        request,
                        catalog.endpoints(),
                        settings,
                        masking.notices(System.err::println));
                report = here.isPresent()
                        ? Optional.of(runHere(here.get(), flow, request))
                        : new TriggerHandover(flow, input.entry(), request).await();
            }
        } catch (RunFailure e) {
            throw masking.failure(e);
        }
        return report.get();
    }

    private static TriggerReport runHere(DurableRun opened, Flow flow, Request request) throws IOException {
        Counts counts;
        try (DurableRun run = opened) {
            StopOnSignal.install(run::requestStop);
            DurableRun.Ending ending = run.await();
            counts = run.run().counts();
            if (ending == DurableRun.Ending.STOPPED && counts.rejected() == 0) {
                return TriggerReport.of(flow, request, false, TriggerReport.Outcome.UNFINISHED);
            }
        }
        TriggerReport.Outcome outcome =
                counts.rejected() > 0 ? TriggerReport.Outcome.FAILED : TriggerReport.Outcome.DONE;
        return TriggerReport.of(flow, request, false, outcome);
    }
}
