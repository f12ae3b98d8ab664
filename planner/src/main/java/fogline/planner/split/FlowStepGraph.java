package fogline.planner.split;

import fogline.planner.graph.StepGraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The graph of a flow's steps, as it is split and drawn. */
public final class FlowStepGraph {
    private FlowStepGraph() {}

    /** With estimated costs. */
    public static StepGraph of(CheckedFlow flow) {
        return of(flow, Costs.estimated(flow));
    }

    /** Work is in nanoseconds. An edge's bytes are those of the fields that are needed after it. */
    public static StepGraph of(CheckedFlow flow, Costs costs) {
        List<StepGraph.Step> steps = new ArrayList<>();
        List<StepGraph.Edge> edges = new ArrayList<>();
        for (CheckedFlow.Step step : flow.steps()) {
            Map<Integer, Long> bytes = new LinkedHashMap<>();
            for (CheckedFlow.Feed feed : step.feeds()) {
                bytes.merge(feed.step(), costs.bytes(feed.link(), costs.needs().of(feed.link())), Long::sum);
            }
            bytes.forEach((from, sum) -> edges.add(new StepGraph.Edge(from, steps.size(), sum)));
            steps.add(new StepGraph.Step(step.name(), step.verb().name(), costs.work(step), step.part()));
        }
        return new StepGraph(steps, edges);
    }
}
