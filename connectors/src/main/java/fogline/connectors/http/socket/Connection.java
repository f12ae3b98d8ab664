package fogline.connectors.http.socket;

import static java.util.Objects.requireNonNull;

import fogline.engine.buffer.Waiting;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;

/** The bytes to and from a WebSocket server. Each wait has a time limit and can be interrupted. For one thread. */
public final class Connection implements Closeable {
    /** The server, or a proxy, has answered with something other than a WebSocket. */
    public static final class Refusal extends IOException {
        private final int status;
        private final transient HttpHeaders headers;

        Refusal(int status, HttpHeaders headers) {
            this.status = status;
            this.headers = headers;
        }

        public int status() {
            return status;
        }

        public HttpHeaders headers() {
            return headers;
        }
    }

    private final Duration timeout;

    /** Unlike a plain socket, that of a channel can be interrupted. */
    private final SocketChannel channel = SocketChannel.open();

    /** Looks up names and writes, for which a socket has no time limit. */
    private final ExecutorService sender = Executors.newSingleThreadExecutor(Daemons.named("fogline-websocket"));

    private Socket socket = channel.socket();

    /** @param timeout for opening, and for each write */
    public Connection(Duration timeout) throws IOException {
        this.timeout = timeout;
    }

    /** Goes through Java's HTTP proxy, if one is set, as the JDK's client does. */
    public void open(URI uri, Map<String, String> headers, SSLContext tls, Duration longestConnect) throws IOException {
        boolean secure = uri.getScheme().equals("wss");
        int port = uri.getPort() >= 0 ? uri.getPort() : secure ? 443 : 80;
        String authority = uri.getHost() + ":" + port;
        socket = inTime(() -> {
            Socket plain = channel.socket();
            Optional<InetSocketAddress> proxy = proxyFor(URI.create((secure ? "https://" : "http://") + authority));
            InetSocketAddress first = proxy.orElse(InetSocketAddress.createUnresolved(uri.getHost(), port));
            plain.setTcpNoDelay(true);
            plain.connect(
                    new InetSocketAddress(first.getHostString(), first.getPort()), (int) longestConnect.toMillis());
            if (proxy.isPresent()) {
                Handshakes.tunnel(plain, authority);
            }
            Socket opened = secure ? secured(plain, tls, uri.getHost(), port) : plain;
            Handshakes.upgrade(opened, uri, headers);
            return opened;
        });
    }

    /** A read throws {@link SocketTimeoutException} after this much silence, and may then be tried again. */
    InputStream input(Duration silence) throws IOException {
        socket.setSoTimeout((int) Math.min(silence.toMillis(), Integer.MAX_VALUE));
        return socket.getInputStream();
    }

    void write(byte[] bytes) throws IOException {
        inTime(() -> {
            socket.getOutputStream().write(bytes);
            return bytes;
        });
    }

    /** Drops the connection without a word, since a farewell could wait on a dead server. */
    @Override
    public void close() throws IOException {
        sender.shutdownNow();
        channel.close();
    }

    private <T> T inTime(Callable<T> work) throws IOException {
        try {
            return sender.submit(work).get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw requireNonNull(e.getCause()) instanceof IOException cause ? cause : new IOException(e);
        } catch (TimeoutException e) {
            throw new SocketTimeoutException();
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }

    private static Optional<InetSocketAddress> proxyFor(URI server) {
        return Optional.ofNullable(ProxySelector.getDefault())
                .flatMap(selector -> selector.select(server).stream().findFirst())
                .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
                .map(proxy -> (InetSocketAddress) proxy.address());
    }

    private static Socket secured(Socket plain, SSLContext tls, String host, int port) throws IOException {
        SSLSocket secure =
                (SSLSocket) tls.getSocketFactory().createSocket(plain, host.replaceAll("[\\[\\]]", ""), port, true);
        SSLParameters parameters = secure.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        secure.setSSLParameters(parameters);
        secure.startHandshake();
        return secure;
    }
}
