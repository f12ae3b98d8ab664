package fogline.planner.drawing;

import java.util.List;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;

/** The places of equal boxes and the arrows between them, for a page that draws them itself. Each list is in the order given. */
public record BoxLayout(double width, double height, List<Corner> boxes, List<Line> lines) {
    public static final int BOX_WIDTH = 180;
    public static final int BOX_HEIGHT = 54;

    /** Room for a label above an arrow's end, or beside it. */
    private static final double GAP_RIGHTWARDS = 96;

    private static final double GAP_DOWNWARDS = 52;
    private static final double GAP_ACROSS = 32;

    /** An arrow, by the numbers of its boxes. */
    public record Arrow(int from, int to) {}

    /** A box's upper left corner. */
    public record Corner(double x, double y) {}

    /** An arrow as the data of an SVG path, and the middle of its label's baseline. */
    public record Line(String path, double labelX, double labelY) {}

    public static BoxLayout of(int count, List<Arrow> arrows, boolean downwards) {
        ElkNode graph = Layered.graph(
                downwards ? Direction.DOWN : Direction.RIGHT,
                downwards ? EdgeRouting.ORTHOGONAL : EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, GAP_ACROSS);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, GAP_ACROSS * 0.75);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, GAP_DOWNWARDS / 2);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, downwards ? GAP_DOWNWARDS : GAP_RIGHTWARDS);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        Layered.chooseEffort(graph, arrows.size());
        for (int i = 0; i < count; i++) {
            ElkNode box = Layered.box(graph, BOX_WIDTH, BOX_HEIGHT);
            if (downwards) {
                Layered.port(box, PortSide.NORTH, BOX_WIDTH / 2.0, 0);
                Layered.port(box, PortSide.SOUTH, BOX_WIDTH / 2.0, BOX_HEIGHT);
            } else {
                Layered.port(box, PortSide.WEST, 0, BOX_HEIGHT / 2.0);
                Layered.port(box, PortSide.EAST, BOX_WIDTH, BOX_HEIGHT / 2.0);
            }
        }
        List<ElkNode> boxes = List.copyOf(graph.getChildren());
        List<ElkEdge> edges = arrows.stream()
                .map(arrow -> Layered.edge(boxes.get(arrow.from), boxes.get(arrow.to)))
                .toList();
        Layered.arrange(graph);
        return new BoxLayout(
                graph.getWidth(),
                graph.getHeight(),
                boxes.stream().map(box -> new Corner(box.getX(), box.getY())).toList(),
                edges.stream().map(edge -> line(edge, downwards)).toList());
    }

    /** The label stands where the arrow is apart from the others: at its end, unless several end there. */
    private static Line line(ElkEdge edge, boolean downwards) {
        List<KVector> route = Layered.route(edge);
        boolean merges = edge.getTargets().get(0).getIncomingEdges().size() > 1;
        KVector at = merges ? route.get(0) : route.get(route.size() - 1);
        double side = merges ? 1 : -1;
        return downwards
                ? new Line(Curves.cornered(route), at.x, at.y + side * GAP_DOWNWARDS / 3 + 4)
                : new Line(Curves.flowing(route), at.x + side * GAP_RIGHTWARDS / 2, at.y - 7);
    }
}
