package fogline.connectors.avro;

import static fogline.connectors.avro.Avros.message;
import static fogline.connectors.avro.Avros.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.sandbox.Loopback;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RegistryOutageTest {
    private static final Schema SCHEMA = Avros.schema("{'name':'n','type':'int'}");

    @Test
    void aRegistryThatIsDownOrConfusedIsWaitedForAndThenAskedNoMore() throws Exception {
        int port = Loopback.freePort();
        Decoder decoder =
                new Decoder(Map.of("registry", "http://ann:s%40cret@127.0.0.1:" + port), new Field("n", Type.LONG));
        byte[] payload = message(7, record(SCHEMA, 1));
        CompletableFuture<Decoder> reading = CompletableFuture.supplyAsync(() -> decoder.messages(payload));
        await().atMost(Duration.ofMinutes(1)).until(() -> !decoder.notices.isEmpty());

        Queue<Integer> statuses = new ArrayDeque<>(List.of(503, 404, 200));
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            int status = statuses.remove();
            byte[] body = JsonMapper.shared()
                    .writeValueAsBytes(
                            status == 200 ? Map.of("schema", SCHEMA.toString()) : Map.of("error_code", status));
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            reading.get(1, TimeUnit.MINUTES).messages(payload);
        } finally {
            server.stop(0);
        }
        assertThat(decoder.records).containsExactly("{'n':1}", "{'n':1}");
        assertThat(decoder.rejects).isEmpty();
        assertThat(requests)
                .hasSize(3)
                .containsOnly(
                        "/schemas/ids/7 Basic " + Base64.getEncoder().encodeToString("ann:s@cret".getBytes(UTF_8)));
        assertThat(decoder.notices).hasSize(2).noneMatch(notice -> notice.contains("cret"));
    }
}
