package fogline.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;

class SandboxTest {
    private static final byte[] MQTT_CONNECT = "\020\015\0\4MQTT\4\2\0\0\0\1a".getBytes(US_ASCII);

    @Test
    void bothBrokersAnswerAtTheirUris() throws Exception {
        try (Sandbox sandbox = new Sandbox(0, 0)) {
            List<URI> uris = sandbox.toString().lines().map(URI::create).toList();
            try (Admin admin =
                            Admin.create(Map.of("bootstrap.servers", uris.get(0).getAuthority()));
                    Socket mqtt = new Socket(
                            InetAddress.getLoopbackAddress(), uris.get(1).getPort())) {
                assertThat(admin.describeCluster().nodes().get()).hasSize(1);
                mqtt.getOutputStream().write(MQTT_CONNECT);
                assertThat(mqtt.getInputStream().readNBytes(4)).containsExactly(0x20, 2, 0, 0);
            }
        }
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> new Sandbox(0, taken.getLocalPort()))
                    .hasMessageStartingWith("cannot listen on port " + taken.getLocalPort());
        }
    }
}
