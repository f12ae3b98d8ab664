package fogline.cluster.api;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import fogline.cluster.member.SiteSecret;
import fogline.connectors.http.listen.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A node's HTTP server. Off loopback it speaks only HTTPS. */
final class ApiServer implements Closeable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final HttpServer server;
    private final Workers workers = new Workers(PATIENCE);
    private final String url;

    /** Takes the port. Callers wait until {@link #serve}. */
    ApiServer(InetSocketAddress address, Supplier<SiteSecret> secret) throws IOException {
        String wanted = address.getHostString() + ":" + address.getPort();
        if (address.isUnresolved()) {
            throw new IOException("cannot serve the API on " + wanted + ": the host is unknown");
        }
        boolean isSecure = !address.getAddress().isLoopbackAddress();
        List<String> names = namesOf(address);
        try {
            server = isSecure ? HttpsServer.create(address, 0) : HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new IOException(
                    "cannot serve the API on " + wanted + ": " + e.getMessage() + ". Choose another with --http", e);
        }
        if (server instanceof HttpsServer secure) {
            secure.setHttpsConfigurator(new HttpsConfigurator(secret.get().serverContext(names)));
        }
        String host = names.get(0);
        url = (isSecure ? "https://" : "http://") + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort();
    }

    String url() {
        return url;
    }

    void serve(List<Route> routes, String token, UnaryOperator<String> masking) {
        server.setExecutor(workers);
        server.createContext("/", new Dispatcher(routes, token, workers, masking));
        server.start();
    }

    @Override
    public void close() {
        workers.close();
        server.stop(0);
    }

    /** Those by which callers may know it. The likeliest comes first. */
    private static List<String> namesOf(InetSocketAddress address) throws SocketException {
        if (!address.getAddress().isAnyLocalAddress()) {
            String number = address.getAddress().getHostAddress().replace("0:0:0:0:0:0:0:1", "::1");
            return address.getAddress().isLoopbackAddress()
                    ? List.of(number)
                    : Stream.of(address.getHostString(), number).distinct().toList();
        }
        Stream<String> own = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(each -> !each.isLinkLocalAddress())
                .sorted(Comparator.comparing(InetAddress::isLoopbackAddress)
                        .thenComparing(each -> each.getAddress().length))
                .map(each -> each.getHostAddress().replaceFirst("%.*", ""));
        return Stream.concat(own, Stream.of("localhost")).toList();
    }
}
