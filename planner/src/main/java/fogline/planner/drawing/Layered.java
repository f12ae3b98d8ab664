package fogline.planner.drawing;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.GreedySwitchType;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** The calls of ELK that both levels of a layout make. */
final class Layered {
    /** Above this many arrows, more bends and crossings are worth the time and the room saved. */
    private static final int MANY_ARROWS = 300;

    private Layered() {}

    static ElkNode graph(Direction direction, EdgeRouting routing) {
        // This registers the defaults of the options.
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, direction);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, routing);
        graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
        return graph;
    }

    static void chooseEffort(ElkNode graph, int arrows) {
        if (arrows > MANY_ARROWS) {
            graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.SIMPLE);
            graph.setProperty(LayeredOptions.THOROUGHNESS, 1);
            graph.setProperty(LayeredOptions.CROSSING_MINIMIZATION_GREEDY_SWITCH_TYPE, GreedySwitchType.OFF);
        } else {
            graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_NODES);
        }
    }

    static ElkNode box(ElkNode graph, double width, double height) {
        ElkNode box = ElkGraphUtil.createNode(graph);
        box.setDimensions(width, height);
        box.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        return box;
    }

    /** A box has two ports. The first that it is given takes all its incoming edges. */
    static void port(ElkNode box, PortSide side, double x, double y) {
        ElkPort port = ElkGraphUtil.createPort(box);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(x, y);
    }

    static ElkEdge edge(ElkNode from, ElkNode to) {
        return ElkGraphUtil.createSimpleEdge(
                from.getPorts().get(1), to.getPorts().get(0));
    }

    static void arrange(ElkNode graph) {
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
    }

    static List<KVector> route(ElkEdge edge) {
        return new ArrayList<>(ElkUtil.createVectorChain(edge.getSections().get(0)));
    }
}
