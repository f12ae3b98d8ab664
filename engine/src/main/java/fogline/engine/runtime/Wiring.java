package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Reporter;
import fogline.api.io.Reporting;
import fogline.api.io.TimedSink;
import fogline.api.step.Junction;
import fogline.api.step.Operator;
import fogline.api.step.Plan;
import fogline.api.step.Transform;
import fogline.engine.endpoint.Rejects;
import fogline.engine.endpoint.Timing;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.heap.Tenant;
import fogline.engine.runtime.Stage.Threading;
import fogline.engine.share.Parts;
import fogline.engine.state.Counts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stages of a flow, joined up. */
final class Wiring {
    final List<Stage> stages = new ArrayList<>();
    final List<Intake> intakes = new ArrayList<>();
    final List<Outlet> outlets = new ArrayList<>();
    final Map<String, Work.Saving> saving = new LinkedHashMap<>();
    /** By step, as of the last snapshot. */
    final Map<String, Long> stateBytes = new ConcurrentHashMap<>();

    final SlowSteps slowSteps = new SlowSteps();
    final Journaling journaling;
    final Inbox rejectsInbox;

    /** The state of the other nodes, on the home of a flow that has some. */
    final @Nullable Parts parts;

    private final @Nullable Crossings crossings;
    private final Outlet rejects;
    private final LongAdder recordsRead = new LongAdder();
    private final Counts earlier;

    /** The stage that each step's records leave from. */
    private final Map<String, Stage> exits = new HashMap<>();
    /** The sources that lead to each step. */
    private final Map<String, Set<Intake>> origins = new HashMap<>();

    /** Who has to stop when something behind a step is full: the nearest sources and backlogs before it. */
    private final Map<String, Set<Downstream>> feeders = new HashMap<>();

    /** @param durable whether the run has checkpoints */
    Wiring(Flow flow, Connections connections, boolean durable) {
        earlier = connections.snapshot.counts();
        Ports ports = connections.ports;
        parts = ports == null ? null : ports.parts;
        crossings = ports == null ? null : new Crossings(ports, connections.snapshot, stages);
        journaling = new Journaling(flow, connections, durable);
        for (Node node : flow.nodes()) {
            if (crossings != null) {
                crossings.addBefore(node, exits);
            }
            if (!connections.runs(node.name())) {
                continue;
            }
            if (node instanceof Node.Read read) {
                addSource(read, connections);
            } else if (node instanceof Node.Step step) {
                feeders.put(step.name(), feedersOf(step));
                addStep(
                        step,
                        step.plan() instanceof Plan.Pooled pooled
                                ? addPooled(flow, step, pooled, connections, durable)
                                : addQuick(step, connections));
            } else {
                Outlet outlet = new Outlet(node.name(), connections.sink(node.name()), journaling.witness(node.name()));
                journaling.addQueue(node.name(), outlet.sink::undelivered);
                outlets.add(outlet);
                feedersOf(node).forEach(feeder -> feeder.outlets.add(outlet));
                connect(node, addSink(outlet));
                if (outlet.sink instanceof TimedSink timed) {
                    flow.stepsBefore(node)
                            .forEach(step ->
                                    requireNonNull(exits.get(step)).timedSinks.add(timed));
                }
            }
        }
        List<Stage> rejecting = List.copyOf(stages);
        rejects = new Outlet(Rejects.NAME, connections.sink(Rejects.NAME), null);
        Stage entry = addSink(rejects);
        rejecting.forEach(stage -> stage.feed(Stage.REJECTS, entry, 0));
        rejectsInbox = entry.inbox;
        intakes.forEach(intake -> intake.downstream.outlets.add(rejects));
        slowSteps.steps.values().forEach(step -> step.downstream.outlets.add(rejects));
        if (crossings != null) {
            crossings.finish(this);
        }
    }

    /** With the sink of rejects, which comes last. */
    List<Outlet> allOutlets() {
        return Stream.concat(outlets.stream(), Stream.of(rejects)).toList();
    }

    boolean haveReadersGone() {
        for (Outlet outlet : outlets) {
            if (!outlet.isReaderGone()) {
                return false;
            }
        }
        return !outlets.isEmpty();
    }

    boolean rejectsAreSettled() {
        return stages.subList(stages.size() - 2, stages.size()).stream().allMatch(Stage::isIdle)
                && rejects.sink.isSettled();
    }

    Counts counts() {
        long written = outlets.stream().mapToLong(Outlet::written).sum();
        return new Counts(
                earlier.read() + recordsRead.sum() + (parts == null ? 0 : parts.recordsRead()),
                earlier.written() + written,
                earlier.rejected() + rejects.written());
    }

    /** The records that a step has taken in as panes, before they crossed the network. */
    long absorbed(String step) {
        return crossings == null ? 0 : crossings.absorbed(step);
    }

    private void addSource(Node.Read node, Connections connections) {
        Timing timing = node.reading().timing();
        WatermarkWork time = new WatermarkWork(
                timing, connections.shares(node.name()), connections.reporters.of(node.name())::notice);
        Stage decode =
                add(node.name(), Threading.PARALLEL, new DecodeWork(timing, recordsRead, connections.doubts(node)));
        Stage exit = add(node.name(), Threading.SERIAL, time);
        decode.feed(0, exit, 0);
        exit.passesOn = true;
        Intake intake = new Intake(
                node,
                connections.source(node.name()),
                decode.inbox,
                time,
                connections.stored(node.name()),
                connections.doubts(node));
        intakes.add(intake);
        exits.put(node.name(), exit);
        origins.put(node.name(), Set.of(intake));
        feeders.put(node.name(), Set.of(intake.downstream));
    }

    private Stage addPooled(Flow flow, Node.Step node, Plan.Pooled plan, Connections connections, boolean durable) {
        String step = node.name();
        Reporter reporter = connections.reporters.of(step);
        Connections.attempt(
                step,
                () -> slowSteps.steps.put(
                        step,
                        connections.closing(step, new PooledWork(flow, node, plan, journaling, reporter, durable))));
        PooledWork work = requireNonNull(slowSteps.steps.get(step));
        feedersOf(node).forEach(feeder -> feeder.slowSteps.add(work));
        feeders.put(step, Set.of(work.downstream));
        journaling.addQueue(step, work.backlog::inHand);
        return add(step, Threading.SERIAL, work);
    }

    private Stage addQuick(Node.Step node, Connections connections) {
        Tenant tenant = connections.reporters.scheduler.tenant;
        Stage stage;
        if (node.plan() instanceof Plan.Stateless stateless) {
            stateless.transform().holder().ifPresent(holder -> tenant.add(node.name(), holder));
            stage = add(node.name(), Threading.PARALLEL, transforming(stateless.transform()));
        } else if (node.plan() instanceof Plan.Stateful stateful) {
            Operator operator = stateful.operator().get();
            tenant.add(node.name(), operator);
            if (operator instanceof Reporting reporting) {
                reporting.reportTo(connections.reporters.of(node.name()));
            }
            stage = add(node.name(), Threading.SERIAL, connections.closing(node.name(), new StatefulWork(operator)));
        } else {
            Junction junction = ((Plan.Combining) node.plan()).junction().get();
            tenant.add(node.name(), junction);
            StatefulWork work = new StatefulWork(junction, node.inputs().size());
            stage = add(node.name(), Threading.SERIAL, connections.closing(node.name(), work));
            for (int input = 0; input < node.inputs().size(); input++) {
                for (Intake intake : originsOf(node.inputs().get(input))) {
                    intake.destinations.add(new Intake.Destination(work, input));
                }
            }
        }
        return stage;
    }

    private void addStep(Node.Step node, Stage stage) {
        connect(node, stage);
        stage.passesOn = true;
        exits.put(node.name(), stage);
        origins.put(
                node.name(),
                node.inputs().stream().flatMap(link -> originsOf(link).stream()).collect(Collectors.toSet()));
    }

    private Stage addSink(Outlet outlet) {
        Stage prepare = add(outlet.step, Threading.PARALLEL, (input, event, output) -> outlet.prepare(event, output));
        prepare.feed(
                0,
                add(outlet.step, outlet.threading(), (input, event, output) -> outlet.write((Event.Ready) event)),
                0);
        return prepare;
    }

    private Stage add(String step, Threading threading, Work work) {
        Stage stage = new Stage(step, threading, work);
        stage.witness = journaling.witness(step);
        stages.add(stage);
        if (work instanceof Work.Saving stateful) {
            saving.put(step, stateful);
        }
        return stage;
    }

    private void connect(Node node, Stage entry) {
        for (int input = 0; input < node.inputs().size(); input++) {
            Node.Link link = node.inputs().get(input);
            Stage arrival = crossings == null ? null : crossings.arrival(node.name(), input);
            if (arrival == null) {
                requireNonNull(exits.get(link.from())).feed(link.branch(), entry, input);
            } else {
                arrival.feed(0, entry, input);
            }
        }
    }

    private Set<Downstream> feedersOf(Node node) {
        return node.inputs().stream()
                .flatMap(link -> feeders.getOrDefault(link.from(), Set.of()).stream())
                .collect(Collectors.toSet());
    }

    private Set<Intake> originsOf(Node.Link link) {
        return origins.getOrDefault(link.from(), Set.of());
    }

    private static Work transforming(Transform transform) {
        return (input, event, output) -> {
            if (event instanceof Event.Rows rows) {
                transform.process(rows.batch(), output);
            } else {
                output.send(Stage.EVERY_BRANCH, event);
            }
        };
    }
}
