package fogline.cluster.message;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A flow's steps and edges, laid out. It holds no password, and no variable's value. */
public record FlowGraph(double width, double height, List<Step> steps, List<Edge> edges) {
    /**
     * A step, and its box.
     *
     * @param kind source, step or sink
     * @param summary its main setting on one line
     * @param fields those that leave it; empty if the flow's mistakes hide them
     * @param firings a schedule's next ones
     * @param lines the first and the last of its text
     */
    public record Step(
            String name,
            String verb,
            String kind,
            String summary,
            Optional<String> part,
            List<String> sites,
            List<Field> fields,
            List<String> branches,
            List<Instant> firings,
            List<Integer> lines,
            double x,
            double y,
            double width,
            double height) {}

    /** A field of a step's records. */
    public record Field(String name, String type) {}

    /** A stream, with the data of an SVG path. */
    public record Edge(String from, String to, int branch, String path, double labelX, double labelY) {}
}
