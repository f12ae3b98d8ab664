package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import fogline.cluster.message.JsonRecords;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the API shows of flows whose service repeats each request, or is down. */
class ServiceTest extends WithNode {
    private HttpServer service;
    private volatile boolean isBack;

    @BeforeEach
    void serve() throws IOException {
        service = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        service.createContext("/", exchange -> {
            try (exchange) {
                String uri = exchange.getRequestURI().toString();
                byte[] echo = JsonRecords.text(Map.of("uri", uri, "headers", Map.copyOf(exchange.getRequestHeaders())))
                        .getBytes(UTF_8);
                exchange.sendResponseHeaders(uri.startsWith("/down") && !isBack ? 503 : 200, echo.length);
                exchange.getResponseBody().write(echo);
            }
        });
        service.start();
    }

    @AfterEach
    void stopServing() {
        service.stop(0);
    }

    @Test
    void secretsAreHiddenInEveryAnswerAndOtherVariablesStayInRecords() {
        deploy("""
                name: echoed
                steps:
                  in: {read: {uri: "simulate:", rate: 10}}
                  echo:
                    call:
                      url: http://127.0.0.1:PORT/${PLANT}/${API_TOKEN}?k=${K}&key=sesame1
                      headers: {Authorization: Bearer sesame2, X-Api-Key: sesame3}
                  fail:
                    exec:
                      command: [sh, -c, 'echo "no $PGPASSWORD $1" >&2; exit 3', --password, sesame4]
                      env: {PGPASSWORD: sesame5}
                  out: {write: out.jsonl}
                  down: {read: {uri: "http://127.0.0.1:PORT/down/${FEED}", poll: 1s, fields: {x: long}}}
                  rest: {write: rest.jsonl}
                """, Map.of("PLANT", "north", "API_TOKEN", "sesame6", "K", "sesame7", "FEED", "sesame8"));

        String sample = await().until(() -> text("echoed", "/steps/echo/sample"), text -> text.contains("Bearer"));
        assertThat(sample).contains("/north/***").doesNotContain("sesame");
        await().until(() -> text("echoed", "/rejects").contains("no *** ***"));
        await().until(() -> text("echoed", "").contains("/down/***"));
        assertThat(text("echoed", "/rejects.jsonl")).contains("no *** ***");
        for (String part : List.of("", "/rejects", "/rejects.jsonl", "/runs", "/graph", "/source", "/draft")) {
            assertThat(text("echoed", part)).as(part).doesNotContain("sesame");
        }
        assertThat(LOG).noneMatch(line -> line.contains("sesame"));
        api.call("DELETE", "/api/flows/echoed");
    }

    @Test
    void aCallIsDisruptedUntilItsServiceAnswers() {
        deploy("""
                name: calling
                steps:
                  in: {read: {uri: "simulate:", rate: 5}}
                  ask: {call: {url: "http://127.0.0.1:PORT/down", retries: 100}}
                  out: {write: out.jsonl}
                """, Map.of());

        await().until(() -> trouble().at("/text").asString("").contains("503"));
        assertThat(api.call("GET", "/api/pools").json().at("/0/queued").asInt()).isPositive();
        isBack = true;
        await().until(() -> trouble().isNull());
        api.call("DELETE", "/api/flows/calling");
    }

    private void deploy(String flow, Map<String, String> set) {
        ok(
                "/api/flows",
                Map.of(
                        "flow",
                        Map.of(
                                "text",
                                flow.replace(
                                        "PORT",
                                        Integer.toString(service.getAddress().getPort())),
                                "set",
                                set)));
    }

    private static JsonNode trouble() {
        return api.call("GET", "/api/flows/calling").json().at("/steps/1/trouble");
    }

    private static String text(String flow, String part) {
        return api.call("GET", "/api/flows/" + flow + part).text();
    }
}
