package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks into a running flow, from any thread. */
record Inspection(Flow flow, Wiring wiring, Connections connections) {
    List<StepFigures> figures() {
        // Connectors and pools have locks of their own, so they are asked outside the monitor.
        Map<String, Map<String, Long>> gauges = new HashMap<>();
        flow.nodes().forEach(node -> gauges.put(node.name(), connections.reporters.gauges(node.name())));
        Set<String> behind = wiring.outlets.stream()
                .filter(outlet -> outlet.sink.isFull())
                .map(outlet -> outlet.step)
                .collect(Collectors.toSet());
        Map<String, List<Stage>> stages = wiring.stages.stream().collect(Collectors.groupingBy(stage -> stage.step));
        List<StepFigures> figures = new ArrayList<>();
        connections.reporters.scheduler.monitor.run(() -> {
            for (Node node : flow.nodes()) {
                String step = node.name();
                if (connections.runs(step)) {
                    List<Stage> own = stages.getOrDefault(step, List.of());
                    StepCondition condition = new StepCondition(
                            wiring.stateBytes.getOrDefault(step, 0L),
                            behind.contains(step) ? 1 : crowding(node, own),
                            connections.reporters.trouble(step));
                    figures.add(Meter.of(
                            node,
                            own.stream().map(stage -> stage.meter).toList(),
                            wiring.absorbed(step),
                            gauges.getOrDefault(step, Map.of()),
                            condition));
                }
            }
        });
        return figures;
    }

    List<Batch> sample(String step) {
        List<Stage> own =
                wiring.stages.stream().filter(stage -> stage.step.equals(step)).toList();
        List<Batch> sample = new ArrayList<>();
        connections.reporters.scheduler.monitor.run(() -> own.stream()
                .filter(stage -> stage.passesOn)
                .findFirst()
                .or(() -> own.stream().findFirst())
                .ifPresent(stage -> sample.addAll(stage.tap.sample())));
        return sample;
    }

    /** A source that reads ahead always has a queue, and holds nobody back. */
    private static double crowding(Node node, List<Stage> stages) {
        return node instanceof Node.Read
                ? 0
                : stages.stream()
                        .mapToDouble(stage ->
                                stage.work instanceof PooledWork slow ? slow.crowding() : stage.inbox.crowding.share())
                        .max()
                        .orElse(0);
    }
}
