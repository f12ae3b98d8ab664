package fogline.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import fogline.sandbox.Loopback;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.java_websocket.WebSocket;
import org.java_websocket.enums.Opcode;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebSocketTest {
    private final Numbers numbers;
    private final int port = Loopback.freePort();
    private final String source = "'ws://127.0.0.1:" + port + "/live', send: hello";

    WebSocketTest(@TempDir Path folder) throws IOException {
        numbers = new Numbers(folder);
    }

    @Test
    void readsEveryKindOfMessageAndComesBackAfterARestartOfTheServer() throws Exception {
        try (RunningFlow flow = numbers.read(source + ", max_record: 1KiB, headers: {X-Key: sesame}")) {
            try (Server server = new Server(port, socket -> {
                socket.send("{\"v\":1}");
                socket.send("[{\"v\":2},{\"v\":3}]".getBytes(UTF_8));
                socket.send("x".repeat(100_000));
                socket.sendFragmentedFrame(Opcode.TEXT, UTF_8.encode("{\"é\":0,\"v\""), false);
                socket.sendPing();
                socket.sendFragmentedFrame(Opcode.TEXT, UTF_8.encode(":4}"), true);
            })) {
                numbers.expect(flow, 1, 2, 3, 4);
                flow.until(() -> server.heard.contains("pong"));
                assertThat(server.heard).containsExactly("sesame", "hello", "pong");
                assertThat(flow.rejects()).singleElement().asString().contains("longer than 1024 bytes");
            }
            try (Server server = new Server(port, socket -> socket.send("{\"v\":5}"))) {
                numbers.expect(flow, 1, 2, 3, 4, 5);
                assertThat(server.heard).contains("hello");
            }
        }
    }

    @Test
    void quietServerIsKeptAndOneThatIgnoresPingsIsLeft() throws Exception {
        AtomicInteger connections = new AtomicInteger();
        try (Server server = new Server(port, socket -> socket.send("{\"v\":" + connections.incrementAndGet() + "}"));
                RunningFlow flow = numbers.read(source + ", timeout: 1s")) {
            flow.until(() -> Collections.frequency(server.heard, "ping") > 2);
            numbers.expect(flow, 1);
            server.answersPings = false;
            flow.until(() -> numbers.written().contains(2));
            assertThat(flow.notices().toString()).contains("does not answer a ping");
        }
    }

    @Test
    void burstLargerThanTheSpoolArrivesWholeAndInOrder() throws Exception {
        String padding = " ".repeat(1000);
        try (Server server = new Server(
                        port,
                        socket -> IntStream.range(0, 4000).forEach(v -> socket.send("{\"v\":" + v + "}" + padding)));
                RunningFlow flow = numbers.read(source + ", spool: 1MiB")) {
            numbers.expect(flow, IntStream.range(0, 4000).boxed().toArray(Integer[]::new));
            assertThat(server.heard).containsOnlyOnce("hello");
        }
    }

    /** Answers a client's first message with a script, and notes its key, messages, pings and pongs. */
    private static final class Server extends WebSocketServer implements Closeable {
        final List<String> heard = new CopyOnWriteArrayList<>();
        volatile boolean answersPings = true;
        private final Consumer<WebSocket> script;

        Server(int port, Consumer<WebSocket> script) {
            super(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 1);
            this.script = script;
            setReuseAddr(true);
            start();
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {
            heard.add(handshake.getFieldValue("X-Key"));
        }

        @Override
        public void onMessage(WebSocket socket, String message) {
            heard.add(message);
            script.accept(socket);
        }

        @Override
        public void onWebsocketPing(WebSocket socket, Framedata ping) {
            if (answersPings) {
                super.onWebsocketPing(socket, ping);
            }
            heard.add("ping");
        }

        @Override
        public void onWebsocketPong(WebSocket socket, Framedata pong) {
            heard.add("pong");
        }

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

        @Override
        public void onError(WebSocket socket, Exception failure) {
            heard.add(failure.toString());
        }

        @Override
        public void onStart() {}

        @Override
        public void close() throws IOException {
            try {
                stop(500);
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        }
    }
}
