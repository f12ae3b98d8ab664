package fogline.connectors.http;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.DefaultSSLWebSocketServerFactory;
import org.java_websocket.server.WebSocketServer;

/** A WebSocket server on loopback that, like Jetstream, replays from the query's {@code cursor} on, and is otherwise live. */
public final class ReplayingServer extends WebSocketServer implements Closeable {
    private record Event(long position, String text) {}

    private final List<Event> history = new ArrayList<>();
    private final List<WebSocket> live = new ArrayList<>();
    private final List<ClientHandshake> handshakes = new CopyOnWriteArrayList<>();
    private final AtomicInteger pings = new AtomicInteger();
    private final CountDownLatch started = new CountDownLatch(1);

    private ReplayingServer() {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
    }

    public static ReplayingServer plain() throws InterruptedException {
        return new ReplayingServer().listening();
    }

    static ReplayingServer secure(SSLContext tls) throws InterruptedException {
        ReplayingServer server = new ReplayingServer();
        server.setWebSocketFactory(new DefaultSSLWebSocketServerFactory(tls));
        return server.listening();
    }

    public synchronized void publish(long position, String text) {
        history.add(new Event(position, text));
        live.forEach(socket -> send(socket, text));
    }

    /** Cuts each connection, with no closing frame. */
    public void drop() {
        getConnections().forEach(socket -> socket.closeConnection(1006, ""));
    }

    public List<ClientHandshake> handshakes() {
        return handshakes;
    }

    int pings() {
        return pings.get();
    }

    @Override
    public void onWebsocketPing(WebSocket socket, Framedata ping) {
        super.onWebsocketPing(socket, ping);
        pings.incrementAndGet();
    }

    @Override
    public synchronized void onOpen(WebSocket socket, ClientHandshake handshake) {
        Matcher cursor = Pattern.compile("[?&]cursor=(\\d+)").matcher(handshake.getResourceDescriptor());
        long from = cursor.find() ? Long.parseLong(cursor.group(1)) : Long.MAX_VALUE;
        history.stream().filter(event -> event.position() >= from).forEach(event -> send(socket, event.text()));
        live.removeIf(WebSocket::isClosed);
        live.add(socket);
        handshakes.add(handshake);
    }

    @Override
    public void onStart() {
        started.countDown();
    }

    @Override
    public void onMessage(WebSocket socket, String message) {}

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket socket, Exception failure) {}

    @Override
    public void close() throws IOException {
        try {
            stop(500);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    private ReplayingServer listening() throws InterruptedException {
        start();
        started.await();
        return this;
    }

    private static void send(WebSocket socket, String text) {
        try {
            socket.send(text);
        } catch (WebsocketNotConnectedException e) {
            // A client that has gone misses it.
        }
    }
}
