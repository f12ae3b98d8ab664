package fogline.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clients are played byte for byte, so that they acknowledge nothing by themselves. */
class MqttBrokerTest {
    private static final int PUBLISH = 3;
    private static final int PATIENCE_MILLIS = 20_000;

    @Test
    void whatAKilledClientLeftUnacknowledgedComesAgainBeforeNewerMessages(@TempDir Path folder) throws IOException {
        try (MqttBroker broker = MqttBroker.start(folder, 0);
                Socket sender = connect(broker, 's')) {
            try (Socket killed = connect(broker, 'r')) {
                send(killed, 0x82, "\0\1\0\1t\1");
                receive(killed);
                publish(sender, '1');
                assertThat(payloads(killed, 1)).containsExactly('1');
            }
            try (Socket successor = connect(broker, 'r')) {
                publish(sender, '2');
                assertThat(payloads(successor, 2)).containsExactly('1', '2');
            }
        }
    }

    /** Asks the broker to keep the session. */
    private static Socket connect(MqttBroker broker, char id) throws IOException {
        Socket client = new Socket(InetAddress.getLoopbackAddress(), broker.port());
        client.setSoTimeout(PATIENCE_MILLIS);
        send(client, 0x10, "\0\4MQTT\4\0\0\0\0\1" + id);
        assertThat(receive(client)).endsWith("\0");
        return client;
    }

    private static void publish(Socket sender, char payload) throws IOException {
        send(sender, 0x32, "\0\1t\0" + payload + payload);
        receive(sender);
    }

    private static List<Character> payloads(Socket client, int count) throws IOException {
        List<Character> payloads = new ArrayList<>();
        while (payloads.size() < count) {
            String packet = receive(client);
            assertThat(packet.charAt(0) >> 4).isEqualTo(PUBLISH);
            payloads.add(packet.charAt(packet.length() - 1));
        }
        return payloads;
    }

    private static void send(Socket client, int header, String body) throws IOException {
        client.getOutputStream().write(("" + (char) header + (char) body.length() + body).getBytes(ISO_8859_1));
    }

    /** Gives the first byte and the body of a packet of less than 128 bytes. */
    private static String receive(Socket client) throws IOException {
        InputStream input = client.getInputStream();
        return (char) input.read() + new String(input.readNBytes(input.read()), ISO_8859_1);
    }
}
