package fogline.connectors.http.listen;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import fogline.api.data.Names;
import fogline.api.io.Decoding;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.api.io.Source;
import fogline.connectors.tls.Tls;
import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Spool;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The server behind {@code listen://}. */
final class Listener {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int BACKLOG = 512;

    /** @param path decoded, and without a slash at its end */
    record Settings(String host, int port, String path, Optional<String> token, long mostBytes, Tls tls, long spool) {
        String name() {
            return "listen://" + host + ":" + port + path;
        }
    }

    private Listener() {}

    static Source open(Settings settings, Decoding decoding, ReadContext context) throws IOException {
        HttpServer server = create(settings.tls());
        Workers workers = new Workers(PATIENCE);
        server.setExecutor(workers);
        ExecutorService waiting = Executors.newSingleThreadExecutor(Daemons.named("listen"));
        Closeable stop = () -> {
            synchronized (waiting) {
                waiting.shutdownNow();
            }
            workers.close();
            server.stop(0);
        };
        Spool spool = null;
        try {
            spool = Spool.open(context, decoding, settings.spool(), stop);
            server.createContext("/", new PostHandler(settings, spool, workers, context.folder()));
            serve(server, settings, spool, context.reporter(), waiting);
            return spool;
        } catch (IOException e) {
            (spool == null ? stop : spool).close();
            throw e;
        }
    }

    static String withoutLastSlash(String path) {
        return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    private static HttpServer create(Tls tls) throws IOException {
        if (tls.certificate().isEmpty()) {
            return HttpServer.create();
        }
        HttpsConfigurator configurator = new HttpsConfigurator(tls.context());
        HttpsServer server = HttpsServer.create();
        server.setHttpsConfigurator(configurator);
        return server;
    }

    /** The run before this one may be frozen on this machine, and keeps its port until it wakes or ends. */
    private static void serve(
            HttpServer server, Settings settings, Spool spool, Reporter reporter, ExecutorService waiting)
            throws IOException {
        try {
            start(server, settings, spool);
        } catch (IOException e) {
            if (!reporter.custody().isShadowed() && !reporter.custody().isUnattended()) {
                throw e;
            }
            Outage outage = new Outage(reporter);
            var unused = waiting.submit(() -> {
                while (true) {
                    try {
                        synchronized (waiting) {
                            if (!waiting.isShutdown()) {
                                start(server, settings, spool);
                                outage.over();
                            }
                            return null;
                        }
                    } catch (IOException taken) {
                        outage.failed(String.valueOf(taken.getMessage()));
                    }
                }
            });
        }
    }

    private static void start(HttpServer server, Settings settings, Spool spool) throws IOException {
        InetSocketAddress address = new InetSocketAddress(settings.host(), settings.port());
        String problem = "cannot listen on " + settings.host() + ":" + settings.port() + ": ";
        if (address.isUnresolved()) {
            throw new IOException(problem + "the host name is not known");
        }
        try {
            server.bind(address, BACKLOG);
        } catch (SocketException e) {
            throw new IOException(problem + Names.fold(String.valueOf(e.getMessage())), e);
        }
        server.start();
        spool.connected(true);
    }
}
