package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.cluster.message.About;
import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.NodeStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.message.SiteStatus;
import fogline.cluster.site.Site;
import fogline.engine.metrics.MetricsPage;
import fogline.engine.metrics.PoolMetrics;
import fogline.engine.metrics.StepMetrics;
import fogline.engine.worker.Pools;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;

/** The routes that deal with nodes, and with the API itself. */
final class NodeRoutes {
    private static final String DESCRIPTION = "openapi.yaml";

    private NodeRoutes() {}

    static List<Route> of(Site site) {
        return List.of(
                new Route(
                        "GET",
                        "/api/health",
                        false,
                        call -> call.reply(HttpURLConnection.HTTP_OK, Map.of("status", "up"))),
                new Route("GET", "/api/health/ready", false, call -> {
                    boolean isReady = site.isReady();
                    call.reply(
                            isReady ? HttpURLConnection.HTTP_OK : Refused.UNAVAILABLE,
                            Map.of("status", isReady ? "ready" : "not ready"));
                }),
                Route.json("GET", "/api/about", call -> About.of("site")),
                Route.json("GET", "/api/history", call -> site.history()),
                Route.json(
                        "POST",
                        "/api/nodes/{node}/shutdown",
                        call -> site.draining().shutDown(call.name("node"))),
                Route.json("GET", "/api/status", call -> site.overview().site()),
                Route.json("GET", "/api/nodes", call -> site.overview().nodes()),
                Route.json(
                        "POST",
                        "/api/nodes/{node}/drain",
                        call -> site.draining().drain(call.name("node"))),
                new Route(
                        "GET",
                        "/metrics",
                        true,
                        call -> call.reply(
                                HttpURLConnection.HTTP_OK,
                                MetricsPage.TYPE,
                                metrics(site).getBytes(UTF_8))),
                new Route(
                        "GET",
                        "/api/" + DESCRIPTION,
                        true,
                        call -> call.reply(HttpURLConnection.HTTP_OK, "application/yaml", description())));
    }

    /** The figures of steps are this node's own, since Prometheus asks each node. */
    private static String metrics(Site site) throws IOException {
        SiteStatus status = site.overview().site();
        NodeStatus.Load load = NodeStatus.Load.here();
        MetricsPage page = new MetricsPage();
        new StepMetrics(page, site.overview().figuresHere()).add();
        PoolMetrics.addTo(page, Pools.shared());
        page.gauge(
                "site_nodes",
                "The nodes that this one knows of, itself among them.",
                status.nodes().size());
        page.gauge("node_cpu_ratio", "This node's share of all cores.", load.cpu());
        page.gauge("node_heap_bytes", "The heap that this node uses.", (double) load.heapUsed());
        page.gauge("node_heap_limit_bytes", "The heap that it may use.", (double) load.heapLimit());
        page.family("flow_state", "gauge", "1 for the state that the flow is in.");
        for (FlowStatus flow : status.flows()) {
            for (FlowState state : FlowState.values()) {
                page.sample(
                        "flow_state", flow.state() == state ? 1 : 0, "flow", flow.name(), "state", state.toString());
            }
        }
        return page.toString();
    }

    private static byte[] description() throws IOException {
        try (InputStream text = requireNonNull(NodeRoutes.class.getResourceAsStream(DESCRIPTION))) {
            return text.readAllBytes();
        }
    }
}
