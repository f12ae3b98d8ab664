package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import fogline.connectors.tls.Tls;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HttpsTest {
    private static final String IDENTITY = "certificate: server.pem, private_key: server.key";

    private final Path folder;

    HttpsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @BeforeEach
    void makeACertificateForTheLoopbackAddress() throws InterruptedException {
        String command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=server"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.pem";
        try {
            Process openssl = new ProcessBuilder(command.split(" "))
                    .directory(folder.toFile())
                    .start();
            assertThat(openssl.waitFor()).isZero();
        } catch (IOException e) {
            Assumptions.abort("openssl is not installed");
        }
    }

    @Test
    void serverMustBeTrustedAndHaveTheRightName() throws Exception {
        Numbers numbers = new Numbers(folder);
        try (ScriptedServer server = ScriptedServer.secure(identity(), call -> call.answer(200, "{\"v\":1}"))) {
            String uri = "https://127.0.0.1:" + server.port();
            for (String source : List.of(uri, "https://localhost:" + server.port() + ", ca: server.pem")) {
                try (RunningFlow flow = numbers.read(source)) {
                    flow.until(() -> flow.notices().toString().contains("its certificate is not trusted"));
                }
            }
            assertThat(server.calls()).isEmpty();
            try (RunningFlow flow = numbers.read(uri + ", ca: server.pem")) {
                numbers.expect(flow, 1);
            }
        }
    }

    @Test
    void webSocketServerMustBeTrustedAndHaveTheRightName() throws Exception {
        Numbers numbers = new Numbers(folder);
        try (ReplayingServer server = ReplayingServer.secure(identity())) {
            String uri = "wss://127.0.0.1:" + server.getPort();
            for (String source : List.of(uri, "wss://localhost:" + server.getPort() + ", ca: server.pem")) {
                try (RunningFlow flow = numbers.read(source + ", token: sesame")) {
                    flow.until(() -> flow.notices().toString().contains("its certificate is not trusted"));
                }
            }
            assertThat(server.handshakes()).isEmpty();
            try (RunningFlow flow = numbers.read(uri + ", ca: server.pem, token: sesame")) {
                flow.until(() -> server.handshakes().size() == 1);
                server.publish(1, "{\"v\":1}");
                numbers.expect(flow, 1);
                assertThat(server.handshakes().get(0).getFieldValue("Authorization"))
                        .isEqualTo("Bearer sesame");
            }
        }
    }

    @Test
    void quietWebSocketKeepsItsConnection() throws Exception {
        Numbers numbers = new Numbers(folder);
        try (ReplayingServer server = ReplayingServer.secure(identity());
                RunningFlow flow =
                        numbers.read("wss://127.0.0.1:" + server.getPort() + ", ca: server.pem, timeout: 2s")) {
            flow.until(() -> server.pings() >= 2);
            server.publish(1, "{\"v\":1}");
            numbers.expect(flow, 1);
            assertThat(server.handshakes()).hasSize(1);
        }
    }

    private SSLContext identity() throws IOException {
        return new Tls(
                        Optional.empty(),
                        Optional.of(folder.resolve("server.pem")),
                        Optional.of(folder.resolve("server.key")))
                .context();
    }

    @Test
    void oneFlowPostsToAnother() throws Exception {
        int port = Loopback.freePort();
        Numbers numbers = new Numbers(folder);
        Path other = Files.createDirectory(folder.resolve("sender"));
        Files.writeString(other.resolve("in.csv"), "v\n1\n2\n");
        try (RunningFlow receiver = numbers.read("'listen://:" + port + "/in', token: sesame, " + IDENTITY);
                RunningFlow sender = RunningFlow.start(other, """
                        steps:
                          in: {read: {uri: in.csv, fields: {v: long}}}
                          out: {write: {uri: "https://127.0.0.1:%d/in", ca: ../server.pem, headers: {Authorization: Bearer sesame}}}
                        """.formatted(port))) {
            sender.finish();
            numbers.expect(receiver, 1, 2);
        }
    }
}
