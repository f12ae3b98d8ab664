package fogline.planner.split;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.Node;
import fogline.engine.flow.WrittenStep;
import fogline.engine.share.InputNeeds;
import fogline.engine.state.Checksum;
import fogline.planner.graph.StepGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A checked flow, with each step beside what its file says of it.
 *
 * @param steps those that the user wrote, in the order of the file
 */
public record CheckedFlow(FlowFile file, Flow flow, List<Step> steps) {
    /**
     * A step of the file.
     *
     * @param written all that stands under its name
     * @param feeds what its {@code from} lists, or else the step above
     */
    public record Step(Scalar key, Setting.Mapping written, Node node, List<Feed> feeds) {
        public String name() {
            return key.text();
        }

        public Named<Setting> verb() {
            return WrittenStep.verbOf(written);
        }

        public InputNeeds needs() {
            return new InputNeeds(verb().value(), node);
        }

        public Optional<String> part() {
            return written.find("part").map(Shapes.TEXT::read);
        }
    }

    /**
     * An input of a step.
     *
     * @param step the position of the step that it comes from
     */
    public record Feed(int step, Node.Link link) {
        /** A step's name, or {@code STEP.branch}. */
        public String stream() {
            return link.input().name();
        }
    }

    /**
     * Checks a flow.
     *
     * @param variables those of the command line
     * @throws FlowException with every mistake found
     */
    public static CheckedFlow of(FlowFile file, Map<String, String> variables) {

        return of(file, file.check(Catalog.installed(), variables, Optional.empty()));
    }

    /** Checks another flow, whose settings were made from this one's. */
    public CheckedFlow rewritten(Setting root) {
        return of(file, file.check(Catalog.installed(), root));
    }

    private static CheckedFlow of(FlowFile file, Flow flow) {

        return new CheckedFlow(
                file,
                flow,
                steps(flow, Shapes.mapping(flow.written().find("steps").orElseThrow())));
    }

    /**
     * The name by which its parts meet. Many files are called {@code flow.yaml}, so a flow that states no name gets a checksum
     * of its place, and never meets another flow's parts.
     */
    public String sharedName() {
        return flow.written().find("name").isPresent()
                ? flow.name()
                : flow.name() + "-"
                        + Long.toHexString(Checksum.of(
                                file.path().toAbsolutePath().normalize().toString()));
    }

    /** The streams that an edge of the flow's graph carries: one, or several branches of a route. */
    public List<String> streams(StepGraph.Edge edge) {
        return steps.get(edge.to()).feeds().stream()
                .filter(feed -> feed.step() == edge.from())
                .map(Feed::stream)
                .toList();
    }

    private static List<Step> steps(Flow flow, Setting.Mapping written) {
        Map<String, Node> nodes = new HashMap<>();
        flow.nodes().forEach(node -> nodes.put(node.name(), node));
        Map<String, Integer> positions = new HashMap<>();
        written.entries().forEach(entry -> positions.put(entry.name(), positions.size()));

        List<Step> steps = new ArrayList<>();
        for (Named<Setting> entry : written.entries()) {
            Node node = requireNonNull(nodes.get(entry.name()));
            List<Node.Link> links = node.inputs();
            if (!links.isEmpty() && !positions.containsKey(links.get(0).from())) {
                // The checker has put a merge before a step that lists several inputs.
                links = requireNonNull(nodes.get(links.get(0).from())).inputs();
            }
            List<Feed> feeds = new ArrayList<>();
            links.forEach(link -> feeds.add(new Feed(requireNonNull(positions.get(link.from())), link)));
            steps.add(new Step(entry.key(), Shapes.mapping(entry.value()), node, feeds));
        }
        return steps;
    }
}
