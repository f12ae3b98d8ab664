package fogline.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.sandbox.Loopback;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListenTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Numbers numbers;
    private final int port = Loopback.freePort();
    private final String uri = "'listen://:" + port + "/in'";

    ListenTest(@TempDir Path folder) throws IOException {
        numbers = new Numbers(folder);
    }

    @Test
    void whatWasAnsweredOutlastsACrashBeforeItWasRead() throws Exception {
        Flow flow = RunningFlow.check(numbers.folder(), Numbers.flow(uri));
        try (RunningFlow first = numbers.read(uri)) {
            post(port, "/in", "{\"v\":1}");
            numbers.expect(first, 1);
        }
        DurableRun crashing = DurableRun.open(
                flow, Catalog.installed().endpoints(), RunSettings.of(1, Duration.ofHours(1)), notice -> {});
        try (crashing) {
            assertThat(post(port, "/in", "[{\"v\":2},{\"v\":3}]").statusCode()).isEqualTo(200);
        }
        try (RunningFlow last = numbers.read(uri)) {
            post(port, "/in/?from=me", "{\"v\":4}\n{\"v\":5}\n");
            numbers.expect(last, 1, 2, 3, 4, 5);
        }
    }

    @Test
    void eachFaultOfARequestHasItsStatus() throws Exception {
        String[] token = {"Authorization", "bearer sesame"};
        String[] gzip = {"Authorization", "Bearer sesame", "Content-Encoding", "gzip"};
        try (RunningFlow flow = numbers.read(uri + ", token: sesame, max_body: 100KiB")) {
            assertThat(post(port, "/inner", "{\"v\":9}", token).statusCode()).isEqualTo(404);
            assertThat(send(request(port, "/in").GET()).statusCode()).isEqualTo(405);
            assertThat(post(port, "/in", "{\"v\":9}").statusCode()).isEqualTo(401);
            assertThat(post(port, "/in", "{\"v\":9}", "Authorization", "Bearer sesam")
                            .statusCode())
                    .isEqualTo(401);
            assertThat(post(port, "/in", "{\"v\":9}", gzip).statusCode()).isEqualTo(400);
            assertThat(post(port, "/in", padded(9, 5 << 20), token).statusCode())
                    .isEqualTo(413);
            assertThat(postPacked(padded(9, (100 << 10) + 1), gzip)).isEqualTo(413);
            assertThat(postPacked(padded(1, 100 << 10), gzip)).isEqualTo(200);
            assertThat(post(port, "/in", padded(2, 50_000), token).statusCode()).isEqualTo(200);
            numbers.expect(flow, 1, 2);
        }
    }

    @Test
    void largeBodyIsRefusedBeforeItIsSentAndACutOneIsNotStored() throws Exception {
        try (RunningFlow flow = numbers.read(uri)) {
            try (Socket socket = begin("Content-Length: 999999999999\r\n\r\n")) {
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 413");
            }
            try (Socket socket = begin("Content-Length: 99\r\n\r\n{\"v\":9}")) {
                socket.shutdownOutput();
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .doesNotContain("200");
            }
            post(port, "/in", "{\"v\":1}");
            numbers.expect(flow, 1);
        }
    }

    @Test
    void slowClientsDoNotHoldUpOthers() throws Exception {
        List<Socket> slow = new ArrayList<>();
        try (RunningFlow flow = numbers.read(uri)) {
            for (int count = 0; count < 300; count++) {
                slow.add(begin(count % 2 == 0 ? "Content-Le" : "Content-Length: 99\r\n\r\n{"));
            }
            assertThat(post(port, "/in", "{\"v\":1}").statusCode()).isEqualTo(200);
            numbers.expect(flow, 1);
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }
    }

    @Test
    void fullSpoolAsksTheClientToComeBackAndLosesNothing() throws Exception {
        String source = uri + ", spool: 1MiB";
        Flow flow = RunningFlow.check(numbers.folder(), Numbers.flow(source));
        try (RunningFlow first = numbers.read(source)) {
            post(port, "/in", "{\"v\":0}");
            numbers.expect(first, 0);
        }
        int taken = 1;
        DurableRun neverCheckpointed = DurableRun.open(
                flow, Catalog.installed().endpoints(), RunSettings.of(1, Duration.ofHours(1)), notice -> {});
        try (neverCheckpointed) {
            HttpResponse<String> response = post(port, "/in", padded(taken, 200_000));
            while (response.statusCode() == 200 && taken < 10) {
                taken++;
                response = post(port, "/in", padded(taken, 200_000));
            }
            assertThat(response.statusCode()).isEqualTo(503);
            assertThat(response.headers().firstValue("Retry-After")).contains("1");
        }
        try (RunningFlow last = numbers.read(source)) {
            String refused = padded(taken, 200_000);
            last.until(() -> post(port, "/in", refused).statusCode() == 200);
            numbers.expect(last, IntStream.rangeClosed(0, taken).boxed().toArray(Integer[]::new));
        }
    }

    @Test
    void windowClosesWhileNobodyPosts() throws Exception {
        try (RunningFlow flow = RunningFlow.start(numbers.folder(), """
                steps:
                  in: {read: {uri: %s, fields: {v: long}, lateness: 0s, idle: 100ms}}
                  sums: {window: {size: 100ms, compute: {total: sum(v)}}}
                  totals: {select: [total]}
                  out: {write: out.jsonl}
                """.formatted(uri))) {
            post(port, "/in", "[{\"v\":1},{\"v\":2}]");
            numbers.expect(flow, 3);
        }
    }

    @Test
    void portThatIsTakenIsNamed() throws Exception {
        try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> numbers.read(uri))
                    .hasMessageContaining("cannot listen on 127.0.0.1:" + taken.getLocalPort());
        }
    }

    static HttpResponse<String> post(int port, String path, String body, String... headers) throws Exception {
        return send(request(port, path, headers).POST(BodyPublishers.ofString(body)));
    }

    private int postPacked(String body, String... headers) throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(body.getBytes(UTF_8));
        }
        return send(request(port, "/in", headers).POST(BodyPublishers.ofByteArray(packed.toByteArray())))
                .statusCode();
    }

    private Socket begin(String rest) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(20_000);
        socket.getOutputStream().write(("POST /in HTTP/1.1\r\nHost: a\r\n" + rest).getBytes(UTF_8));
        return socket;
    }

    private static String padded(int value, int length) {
        String end = "\"v\":" + value + "}";
        return "{" + " ".repeat(length - 1 - end.length()) + end;
    }

    private static HttpRequest.Builder request(int port, String path, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Duration.ofSeconds(20));
        return headers.length == 0 ? request : request.headers(headers);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
