package fogline.cluster.client;

import fogline.cluster.member.SiteSecret;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.engine.endpoint.LocalAddress;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Makes calls to one node. It uses the JDK's older client, which starts a few tenths of a second sooner. */
final class Connection {
    private static final int CONNECTING_MILLIS = 10_000;
    private static final Duration NODE_START = Duration.ofSeconds(10);
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** Writes the body of a request. */
    interface Body {
        void write(OutputStream to) throws IOException;
    }

    private final SiteAddress address;
    private final String token;
    private @Nullable SSLSocketFactory sockets;

    Connection(SiteAddress address, String token) {
        this.address = address;
        this.token = token;
    }

    /** Waits for a node on this machine that refuses connections, since it may just have been started. */
    void awaitNode(Consumer<String> notices) {
        URI uri = address.uri();
        if (!LocalAddress.isIn(uri.getHost()) || uri.getPort() < 0 || !refuses(uri)) {
            return;
        }
        notices.accept("Waiting up to " + NODE_START.toSeconds() + " s for a node at " + address + ".");
        long deadline = System.nanoTime() + NODE_START.toNanos();
        while (refuses(uri) && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private static boolean refuses(URI uri) {
        try (Socket probe = new Socket()) {
            probe.connect(new InetSocketAddress(uri.getHost(), uri.getPort()), CONNECTING_MILLIS);
            return false;
        } catch (IOException e) {
            return e instanceof ConnectException;
        }
    }

    InputStream get(String path, Duration patience) throws IOException {
        return answer(connect("GET", path, patience, null));
    }

    InputStream send(String method, String path, Duration patience, String type, Body body) throws IOException {
        HttpURLConnection call = connect(method, path, patience, type);
        try (OutputStream out = call.getOutputStream()) {
            body.write(out);
        }
        return answer(call);
    }

    private HttpURLConnection connect(String method, String path, Duration patience, @Nullable String type)
            throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) URI.create(address + path).toURL().openConnection();
        if (call instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(sockets());
            // Only a holder of the site's secret has a certificate that is trusted here, under whatever name.
            secure.setHostnameVerifier((host, session) -> true);
        }
        call.setRequestMethod(method);
        call.setInstanceFollowRedirects(false);
        call.setConnectTimeout(CONNECTING_MILLIS);
        call.setReadTimeout((int) patience.toMillis());
        if (!token.isEmpty()) {
            call.setRequestProperty("Authorization", "Bearer " + token);
        }
        if (type != null) {
            call.setRequestProperty("Content-Type", type);
            call.setDoOutput(true);
            call.setChunkedStreamingMode(1 << 16);
        }
        try {
            call.connect();
        } catch (SSLHandshakeException e) {
            throw new Refused(
                    Refused.NO_TOKEN,
                    address
                            + " is no node of the site whose secret FOGLINE_TOKEN holds: its certificate was made from another");
        } catch (IOException e) {
            String cause = e instanceof UnknownHostException
                    ? "the host is unknown"
                    : e instanceof SSLException ? "it does not speak HTTPS" : e.getMessage();
            throw new Refused(Refused.UNAVAILABLE, "no node answers at " + address + " (" + cause + ")");
        }
        return call;
    }

    private SSLSocketFactory sockets() {
        if (token.isEmpty()) {
            throw noToken();
        } else if (sockets == null) {
            sockets = SiteSecret.of(token).clientContext().getSocketFactory();
        }
        return sockets;
    }

    private InputStream answer(HttpURLConnection call) throws IOException {
        int status;
        try {
            status = call.getResponseCode();
        } catch (HttpRetryException e) {
            status = e.responseCode();
        } catch (IOException e) {
            String hint = call instanceof HttpsURLConnection || e instanceof SocketTimeoutException
                    ? ""
                    : ". Give its --http port, not its --port. If it is open to the network, it speaks only HTTPS";
            throw new IOException("the node at " + address + " gave no answer (" + e.getMessage() + ")" + hint, e);
        }
        if (status == HttpURLConnection.HTTP_OK) {
            return call.getInputStream();
        } else if (status == Refused.NO_TOKEN) {
            throw noToken();
        }
        try (InputStream error = Objects.requireNonNullElseGet(call.getErrorStream(), InputStream::nullInputStream)) {
            Refused.Body body = JsonRecords.read(error.readAllBytes(), Refused.Body.class);
            if (status == HttpURLConnection.HTTP_INTERNAL_ERROR) {
                throw new IOException(body.error());
            }
            throw new Refused(status, body);
        } catch (JacksonException e) {
            throw new IOException(
                    address + " answered with status " + status + ", and not as a node of Fogline does", e);
        }
    }

    private Refused noToken() {
        return new Refused(
                Refused.NO_TOKEN,
                address + " refused the call (401), since "
                        + (token.isEmpty() ? "FOGLINE_TOKEN is not set" : "the token is wrong")
                        + ". A node that was started without one keeps its own in the file \"token\" of its --data folder");
    }
}
