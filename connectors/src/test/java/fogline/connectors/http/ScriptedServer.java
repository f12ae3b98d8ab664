package fogline.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.SSLContext;

/** A server on loopback that notes each request and answers as a test says. A script that throws breaks the connection. */
public final class ScriptedServer implements AutoCloseable {
    public interface Script {
        void answer(Call call) throws IOException, InterruptedException;
    }

    /** A request, numbered from 0, and the means to answer it. */
    public record Call(int number, Headers headers, String body, long nanos, HttpExchange exchange) {
        public String header(String name) {
            return Objects.requireNonNullElse(headers.getFirst(name), "");
        }

        public Call with(String header, String value) {
            exchange.getResponseHeaders().set(header, value);
            return this;
        }

        public void answer(int status, String text) throws IOException {
            exchange.sendResponseHeaders(status, text.isEmpty() ? -1 : text.getBytes(UTF_8).length);
            if (!text.isEmpty()) {
                send(text);
            }
        }

        /** Starts a response of no stated length. */
        public void stream(String type, String text) throws IOException {
            with("Content-Type", type).exchange.sendResponseHeaders(200, 0);
            send(text);
        }

        public void send(String text) throws IOException {
            exchange.getResponseBody().write(text.getBytes(UTF_8));
            exchange.getResponseBody().flush();
        }

        public void hang() throws InterruptedException {
            new CountDownLatch(1).await();
        }
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Call> calls = new CopyOnWriteArrayList<>();

    private ScriptedServer(HttpServer server, int port, Script script) throws IOException {
        this.server = server;
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            Call call = new Call(calls.size(), exchange.getRequestHeaders(), body, System.nanoTime(), exchange);
            calls.add(call);
            try {
                script.answer(call);
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
            exchange.close();
        });
        server.start();
    }

    public static ScriptedServer start(Script script) throws IOException {
        return start(0, script);
    }

    static ScriptedServer start(int port, Script script) throws IOException {
        return new ScriptedServer(HttpServer.create(), port, script);
    }

    static ScriptedServer secure(SSLContext tls, Script script) throws IOException {
        HttpsServer server = HttpsServer.create();
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        return new ScriptedServer(server, 0, script);
    }

    public int port() {
        return server.getAddress().getPort();
    }

    String uri() {
        return "http://127.0.0.1:" + port() + "/data";
    }

    public List<Call> calls() {
        return calls;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
