package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import fogline.sandbox.MqttBroker;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** MQTT 3.1.1, and brokers that have no other version. */
@Timeout(60)
class OldBrokerTest extends WithMosquitto {
    private static final int PROTOCOL_LEVEL_AT = 6;
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void aBurstGoesOutAndInAgainThroughTheSandbox() throws Exception {
        try (MqttBroker sandbox = MqttBroker.start(folder.resolve("broker"), 0)) {
            Path sender = Files.createDirectory(folder.resolve("sender"));
            String sending =
                    "{name: s, steps: {in: {read: {uri: in.jsonl, fields: {v: long}}}, out: {write: {uri: \"%s\", retain: %s, version: 3.1.1}}}}";
            Files.write(sender.resolve("in.jsonl"), records(1, 1));
            RunningFlow.start(sender, sending.formatted(sandbox.uri("t"), true)).finish();
            try (RunningFlow flow = reading(sandbox.uri("t"), "version: 3.1.1")) {
                assertReads(flow, records(1, 1));
                Files.write(sender.resolve("in.jsonl"), records(2, 900));
                RunningFlow.start(sender, sending.formatted(sandbox.uri("t"), false))
                        .finish();
                assertReads(flow, records(1, 900));
            }
        }
    }

    /** The broker is played byte for byte. */
    @ParameterizedTest
    @ValueSource(strings = {"20020001", "2003000100", "2003008400", ""})
    void fallsBackHoweverVersion5IsTurnedDownAndReportsARefusedSubscription(String refusal) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                RunningFlow flow = reading("mqtt://127.0.0.1:" + server.getLocalPort() + "/t", "")) {
            try (Socket client = server.accept()) {
                assertThat(packetBody(client)[PROTOCOL_LEVEL_AT]).isEqualTo((byte) 5);
                client.getOutputStream().write(HEX.parseHex(refusal));
            }
            try (Socket client = server.accept()) {
                assertThat(packetBody(client)[PROTOCOL_LEVEL_AT]).isEqualTo((byte) 4);
                client.getOutputStream().write(HEX.parseHex("20020000"));
                String packetId = HEX.formatHex(packetBody(client), 0, 2);
                client.getOutputStream().write(HEX.parseHex("9003" + packetId + "80"));
                awaitNotice(flow, "it refused the subscription");
            }
        }
    }

    /** Reads a packet of less than 128 bytes. */
    private static byte[] packetBody(Socket client) throws IOException {
        InputStream input = client.getInputStream();
        return input.readNBytes(input.readNBytes(2)[1]);
    }
}
