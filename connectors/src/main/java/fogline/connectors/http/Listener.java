package fogline.connectors.http;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import fogline.api.data.Names;
import fogline.api.io.Decoding;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.connectors.tls.Tls;
import fogline.engine.buffer.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.time.Duration;
import java.util.Optional;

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
        Closeable stop = () -> {
            workers.close();
            server.stop(0);
        };
        Spool spool = null;
        try {
            spool = Spool.open(context, decoding, settings.spool(), stop);
            server.createContext("/", new PostHandler(settings, spool, workers, context.folder()));
            bind(server, settings);
            server.start();
            spool.connected(true);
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

    private static void bind(HttpServer server, Settings settings) throws IOException {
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
    }
}
