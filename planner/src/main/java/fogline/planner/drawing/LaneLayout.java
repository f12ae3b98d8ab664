package fogline.planner.drawing;

import static java.util.Objects.requireNonNull;

import fogline.planner.drawing.Diagram.Arrow;
import fogline.planner.drawing.Diagram.Kind;
import fogline.planner.drawing.Diagram.Lane;
import fogline.planner.drawing.Diagram.Vertex;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** The places of a lane's vertices and arrows, from left to right, measured from its own corner. */
final class LaneLayout {
    static final double TITLE_GAP = 14;

    final Lane lane;
    private final ElkNode graph = Layered.graph(Direction.RIGHT, EdgeRouting.POLYLINE);
    private final Map<String, ElkNode> boxes = new HashMap<>();
    private final Map<Arrow, ElkEdge> edges = new HashMap<>();

    LaneLayout(Lane lane) {
        this.lane = lane;
        configure();
        lane.vertices().forEach(this::add);
        lane.arrows().forEach(this::add);
        Layered.arrange(graph);
    }

    ElkNode box(String vertex) {
        return requireNonNull(boxes.get(vertex));
    }

    ElkEdge edge(Arrow arrow) {
        return requireNonNull(edges.get(arrow));
    }

    double width() {
        return Math.max(
                graph.getWidth(),
                lane.part()
                        .map(part -> entrance() + 2 * TITLE_GAP + Font.TITLE.width(part))
                        .orElse(0.0));
    }

    double height() {
        return graph.getHeight();
    }

    /** Where a line from above comes in. Nothing lies above the consumer, since all else follows it. */
    double entrance() {
        return middle(box(Diagram.consumer(lane.number())));
    }

    /** Where a line leaves downwards. */
    double exit() {
        return middle(box(Diagram.producer(lane.number())));
    }

    private static double middle(ElkNode box) {
        return box.getX() + box.getWidth() / 2;
    }

    private void configure() {
        graph.setProperty(
                LayeredOptions.PADDING, lane.part().isPresent() ? new ElkPadding(36, 16, 16, 16) : new ElkPadding(0));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 12.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 30.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 12.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 6.0);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        Layered.chooseEffort(graph, lane.arrows().size());
    }

    private void add(Vertex vertex) {
        boolean isStep = vertex.kind() == Kind.STEP;
        double width = isStep
                ? Math.max(40, Math.max(Font.NAME.width(vertex.name()), Font.NOTE.width(vertex.verb())))
                : Font.NOTE.width(vertex.name());
        ElkNode box = Layered.box(graph, width + 22, isStep ? 42 : 26);
        Layered.port(box, PortSide.WEST, 0, box.getHeight() / 2);
        Layered.port(box, PortSide.EAST, box.getWidth(), box.getHeight() / 2);
        boxes.put(vertex.id(), box);
    }

    private void add(Arrow arrow) {
        ElkEdge edge = Layered.edge(box(arrow.from()), box(arrow.to()));
        if (!arrow.label().isEmpty()) {
            ElkLabel label = ElkGraphUtil.createLabel(arrow.label(), edge);
            label.setDimensions(Font.NOTE.width(arrow.label()) + 12, 18);
            label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
        }
        edges.put(arrow, edge);
    }
}
