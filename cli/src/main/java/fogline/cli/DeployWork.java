package fogline.cli;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Quantities;
import fogline.api.option.Setting;
import fogline.cluster.client.SiteClient;
import fogline.cluster.message.Deployed;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Notice;
import fogline.cluster.message.PlanOutline;
import fogline.cluster.message.Refused;
import fogline.cluster.message.Verdict;
import fogline.cluster.parcel.Order;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.flow.Siting;
import fogline.engine.flow.StateFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Sends a flow, or the micro-flows of a plan, and tells the user what came of it. */
record DeployWork(Arguments arguments, List<Path> extras, Optional<Path> state) {
    private static final long LOOK_MILLIS = 100;

    /** Gives the exit status. */
    int run(boolean wait) throws IOException {
        List<FlowShipment> shipments = FlowShipment.of(arguments);
        boolean isPlan = shipments.get(0).planned();
        if (isPlan && (state.isPresent() || arguments.has(RunCommand.FORGET) || arguments.has(RunCommand.SITE))) {
            throw arguments.wrong(
                    "--state, --forget and --site go with one flow. Deploy that micro-flow's file on its own.");
        }
        warnOfVariables(shipments);
        for (FlowShipment shipment : isPlan ? shipments : List.<FlowShipment>of()) {
            Order order = order(shipment);
            shipment.showingMistakes(() -> shipment.site().check(order, Optional.empty()));
        }
        List<Deployed> results = new ArrayList<>();
        for (FlowShipment shipment : shipments) {
            results.add(send(shipment));
        }
        shipments.get(0).plan().ifPresent(plan -> tellOf(plan, shipments, results));
        for (int i = 0; wait && i < results.size(); i++) {
            results.set(
                    i,
                    new Deployed(
                            results.get(i).verdict(),
                            awaitEnd(shipments.get(i).site(), results.get(i).flow())));
        }
        if (arguments.has(Arguments.JSON)) {
            System.out.println(JsonRecords.text(isPlan ? results : results.get(0)));
        }
        if (results.stream().anyMatch(result -> result.flow().state() == FlowState.FAILED)) {
            return ExitStatus.FAILED;
        }
        return wait
                        && results.stream()
                                .anyMatch(result -> result.flow().counts().rejected() > 0)
                ? ExitStatus.REJECTS
                : ExitStatus.DONE;
    }

    private Order order(FlowShipment shipment) throws IOException {
        arguments
                .all(RunCommand.SITE)
                .forEach(site -> shipment.given().variables().put(Siting.VARIABLE, site));
        String checkpoint = arguments
                .find(RunCommand.CHECKPOINT, Quantities.POSITIVE_DURATION)
                .flatMap(valid -> arguments.text(RunCommand.CHECKPOINT))
                .orElse("");
        return new Order(
                shipment.packed(extras),
                checkpoint,
                arguments.has(RunCommand.FRESH),
                arguments.all(RunCommand.FORGET),
                Optional.empty());
    }

    private Deployed send(FlowShipment shipment) throws IOException {
        Order order = order(shipment);
        Deployed result;
        try (StateExchange folder = state.isPresent() ? StateExchange.giving(state.get()) : null) {
            result = shipment.showingMistakes(() -> shipment.site().deploy(order, Optional.ofNullable(folder)));
        }
        Verdict verdict = result.verdict();
        FlowStatus flow = result.flow();
        verdict.warnings().forEach(Terminal::warn);
        Path usual = StateFolder.usual(shipment.given().file().path(), flow.name());
        if (state.isEmpty()
                && flow.revision() == 1
                && !verdict.unchanged()
                && CheckpointStore.newestIn(usual).isPresent()) {
            Terminal.warn("a run of this flow is under way in " + usual
                    + ". The site does not go on from there unless --state names it.");
        }
        if (!verdict.unchanged()) {
            SiteText.newNotices(flow, Set.of()).forEach(System.err::println);
        }
        System.err.println(SiteText.summary(flow, shipment.site().address())
                + (verdict.unchanged() ? "; nothing has changed" : ""));
        if (flow.state() != FlowState.FAILED) {
            verdict.outputs().forEach(file -> System.err.println("  output: " + file));
        }
        return result;
    }

    /** The flows run without it, so a failure here is only a warning. */
    private static void tellOf(Setting plan, List<FlowShipment> shipments, List<Deployed> results) {
        List<String> names =
                results.stream().map(result -> result.flow().name()).toList();
        PlanOutline outline;
        try {
            outline = PlanOutlines.of(plan, names);
        } catch (FlowException e) {
            Terminal.warn("the console will not show this plan: " + e.mistakes().get(0));
            return;
        }
        for (int i = 0; i < names.size(); i++) {
            SiteClient site = shipments.get(i).site();
            try {
                site.setPlan(names.get(i), outline);
            } catch (Refused | IOException e) {
                boolean hasNoConsole = e instanceof Refused refused && refused.status() == Refused.UNKNOWN;
                if (!hasNoConsole) {
                    Terminal.warn("the console at " + site.address() + " will not show the plan of " + names.get(i)
                            + ": " + e.getMessage());
                }
            }
        }
    }

    private static FlowStatus awaitEnd(SiteClient site, FlowStatus started) throws IOException {
        FlowStatus flow = started;
        while (flow.state().isActive()) {
            Set<Notice> shown = Set.copyOf(flow.notices());
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS));
            flow = site.flow(flow.name());
            SiteText.newNotices(flow, shown).forEach(System.err::println);
        }
        if (started.state().isActive()) {
            System.err.println(SiteText.summary(flow, site.address()));
        }
        return flow;
    }

    private void warnOfVariables(List<FlowShipment> shipments) {
        Set<String> used = shipments.stream()
                .flatMap(shipment -> shipment.variables().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> given = FlowArguments.variables(arguments).keySet();
        used.stream()
                .filter(name -> !given.contains(name) && System.getenv(name) != null)
                .forEach(name -> Terminal.warn(name
                        + " is set here, but the node's environment counts. To send this value, pass --set " + name
                        + "=\"$" + name + "\"."));
        given.stream()
                .filter(name -> shipments.get(0).planned() && !used.contains(name))
                .forEach(name -> Terminal.warn("no micro-flow has a variable " + name + ". " + Names.hint(name, used)));
    }
}
