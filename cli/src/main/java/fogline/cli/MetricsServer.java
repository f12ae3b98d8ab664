package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import fogline.engine.flow.Flow;
import fogline.engine.metrics.MetricsPage;
import fogline.engine.metrics.PoolMetrics;
import fogline.engine.metrics.StepMetrics;
import fogline.engine.runtime.StepFigures;
import fogline.engine.worker.Pools;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Serves each step's figures at {@code /metrics}, in Prometheus's text format. */
final class MetricsServer implements AutoCloseable {
    private final HttpServer server;

    MetricsServer(InetSocketAddress address, Flow flow, Supplier<List<StepFigures>> figures) throws IOException {
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new IOException(
                    "cannot serve metrics on " + address.getHostString() + ":" + address.getPort() + ": "
                            + e.getMessage(),
                    e);
        }
        server.createContext("/metrics", exchange -> {
            MetricsPage page = new MetricsPage();
            new StepMetrics(page, Map.of(flow.name(), figures.get())).add();
            if (flow.hasPools()) {
                PoolMetrics.addTo(page, Pools.shared());
            }
            reply(exchange, page.toString());
        });
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void reply(HttpExchange exchange, String page) throws IOException {
        try (exchange) {
            byte[] body = page.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", MetricsPage.TYPE);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
