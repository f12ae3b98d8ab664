package fogline.connectors.http.socket;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.value.ByteSink;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import javax.net.ssl.SSLContext;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.framing.Framedata;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server here sends exact bytes, and another library reads what the client sends. */
class WebSocketFramesTest {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final String ACCEPT = "HTTP/1.1 101 OK\r\nUpgrade: WebSocket\r\nSec-WebSocket-Accept: PROOF\r\n";

    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final URI uri = URI.create("ws://127.0.0.1:" + listener.getLocalPort() + "?q=é");
    private final Connection connection = new Connection(PATIENCE);
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private FutureTask<byte[]> received = new FutureTask<>(() -> new byte[0]);

    WebSocketFramesTest() throws IOException {}

    @AfterEach
    void close() throws IOException {
        connection.close();
        listener.close();
    }

    @Test
    void joinsFragmentsAndAnswersPingAndClose() throws Exception {
        WebSocket socket = open(ACCEPT, "010348656c" + "89026869" + "80026c6f" + "880203e9");
        assertThat(message(socket)).isEqualTo("Hello");
        assertThatThrownBy(() -> message(socket)).hasMessage("the connection was closed with code 1001");
        assertThat(sent()).extracting(frame -> frame.getOpcode().name()).containsExactly("PONG", "CLOSING");
        assertThat(sent().get(0).getPayloadData()).isEqualTo(UTF_8.encode("hi"));
        assertThat(requests.get(0)).startsWith("GET /?q=%C3%A9 HTTP/1.1\r\n").contains("Protocol: a, b");
    }

    @ParameterizedTest
    @CsvSource({"0,00", "125,7d", "126,7e007e", "65535,7effff", "65536,7f0000000000010000"})
    void lengthsOfEachWidthGoBothWays(int length, String written) throws Exception {
        WebSocket socket = open(ACCEPT + "Sec-WebSocket-Protocol: b\r\n", "81" + written + "78".repeat(length));
        assertThat(message(socket)).isEqualTo("x".repeat(length));
        socket.send("y".repeat(length));
        assertThat(sent()).extracting(Framedata::getPayloadData).containsExactly(UTF_8.encode("y".repeat(length)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"8000", "01008100", "c100", "8300", "8180", "0900", "897e007e", "827f8000000000000000"})
    void aFrameAgainstTheRulesEndsTheConnection(String frames) throws Exception {
        WebSocket socket = open(ACCEPT, frames);
        assertThatThrownBy(() -> message(socket)).hasMessageContaining("breaks the WebSocket protocol");
    }

    @Test
    void aMessageThatIsCutShortIsNotGiven() throws Exception {
        WebSocket socket = open(ACCEPT, "81054865");
        assertThatThrownBy(() -> message(socket)).hasMessageContaining("1006");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200 OK\r\n",
                "HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: wrong\r\n",
                ACCEPT + "Sec-WebSocket-Protocol: c\r\n",
                ACCEPT + "Sec-WebSocket-Extensions: permessage-deflate\r\n"
            })
    void anAnswerToAnotherRequestIsRefused(String answer) {
        assertThatThrownBy(() -> open(answer, "")).isInstanceOf(Connection.Refusal.class);
    }

    @Test
    void aServerThatNeverAnswersIsGivenUp() throws Exception {
        try (Connection hasty = new Connection(Duration.ofMillis(50))) {
            assertThatThrownBy(() -> hasty.open(uri, Map.of(), SSLContext.getDefault(), PATIENCE))
                    .isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void goesThroughJavasProxy() throws Exception {
        ProxySelector usual = ProxySelector.getDefault();
        ProxySelector.setDefault(ProxySelector.of((InetSocketAddress) listener.getLocalSocketAddress()));
        try {
            assertThat(message(open(ACCEPT, "810178"))).isEqualTo("x");
            assertThat(requests.get(0)).startsWith("CONNECT " + uri.getAuthority() + " HTTP/1.1");
        } finally {
            ProxySelector.setDefault(usual);
        }
    }

    private WebSocket open(String answer, String frames) throws Exception {
        received = new FutureTask<>(() -> serve(answer, frames));
        new Thread(received).start();
        connection.open(uri, Map.of("Sec-WebSocket-Protocol", "a, b"), SSLContext.getDefault(), PATIENCE);
        return new WebSocket(connection, PATIENCE);
    }

    private byte[] serve(String answer, String frames) throws Exception {
        try (Socket client = listener.accept()) {
            Scanner heads = new Scanner(client.getInputStream(), US_ASCII).useDelimiter("\r\n\r\n");
            requests.add(heads.next());
            if (requests.get(0).startsWith("CONNECT")) {
                client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
                requests.add(heads.next());
            }
            String key = requests.get(requests.size() - 1).replaceAll("(?s).*Key: (\\S+).*", "$1");
            byte[] proof = MessageDigest.getInstance("SHA-1")
                    .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(US_ASCII));
            ByteSink all = new ByteSink(0);
            all.put(answer.replace("PROOF", Base64.getEncoder().encodeToString(proof)) + "\r\n");
            all.put(HexFormat.of().parseHex(frames));
            client.getOutputStream().write(all.toArray());
            client.shutdownOutput();
            return client.getInputStream().readAllBytes();
        }
    }

    private List<Framedata> sent() throws Exception {
        connection.close();
        return new Draft_6455().translateFrame(ByteBuffer.wrap(received.get()));
    }

    private static String message(WebSocket socket) throws IOException {
        ByteSink message = new ByteSink(0);
        for (boolean whole = false; !whole; ) {
            whole = socket.readFrame(message::put);
        }
        return message.toString();
    }
}
