package fogline.connectors.http.client;

import fogline.api.data.Names;
import fogline.connectors.http.retry.ErrorStatus;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Flow;
import java.util.zip.ZipException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;

/** Calls a {@link Target}. Its exceptions' messages are for the user. */
public final class Client {
    public static final Duration LONGEST_CONNECT = Duration.ofSeconds(5);

    private final Target target;
    private final HttpClient http;

    public Client(Target target) throws IOException {
        this.target = target;
        // With HTTP/1.1 each request has a connection to itself, so giving one up also drops a dead connection.
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(LONGEST_CONNECT)
                .sslContext(target.tls().context())
                .build();
    }

    /** Asks for the target's URI, with any query. */
    public Reply get(URI uri, Map<String, String> headers) throws IOException {
        return follow(uri, HttpRequest.newBuilder().GET(), headers, Redirects.OF_GET);
    }

    public Reply post(byte[] body, Map<String, String> headers) throws IOException {
        return follow(
                target.uri(),
                HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofByteArray(body)),
                headers,
                Redirects.OF_POST);
    }

    /** Says in plain words what a client has thrown, which often has no message. */
    public static IOException explain(Throwable failure) {
        String why = "the connection broke";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof HttpTimeoutException || cause instanceof SocketTimeoutException) {
                return new IOException("no answer came in time", failure);
            } else if (cause instanceof UnresolvedAddressException || cause instanceof UnknownHostException) {
                why = "the host name is not known";
            } else if (cause instanceof ConnectException) {
                why = "cannot connect" + (cause.getMessage() == null ? "" : ": " + Names.fold(cause.getMessage()));
            } else if (cause instanceof CertificateException || cause instanceof SSLPeerUnverifiedException) {
                why = "its certificate is not trusted, or is for another host. See the option \"ca\"";
            } else if (cause instanceof SSLException) {
                why = "TLS failed: " + cause.getMessage();
            }
        }
        return new IOException(why, failure);
    }

    /** The words for a failure to read a response. */
    public static String why(IOException failure) {
        return failure instanceof ZipException || failure.getMessage() == null
                ? "its response cannot be unpacked"
                : failure.getMessage();
    }

    private Reply follow(URI first, HttpRequest.Builder method, Map<String, String> headers, Set<Integer> redirects)
            throws IOException {
        URI uri = first;
        boolean trusted = true;
        for (int hops = 0; hops <= Redirects.MOST; hops++) {
            HttpRequest.Builder request = method.copy().uri(uri).timeout(target.timeout());
            request.setHeader("User-Agent", "Fogline");
            headers.forEach(request::setHeader);
            if (trusted) {
                target.headers().forEach(request::setHeader);
            }
            Reply reply = send(request.build());
            if (!trusted && !target.headers().isEmpty() && reply.failure().isRefusal()) {
                reply.close();
                throw new ErrorStatus(
                        "it redirects to " + target.conceal(Target.show(uri)) + ", which answered " + reply.status()
                                + ". Credentials do not follow to another server, so give that address if you trust it",
                        reply.status(),
                        Duration.ZERO);
            } else if (!redirects.contains(reply.status())
                    || reply.header("Location").isEmpty()) {
                return reply;
            }
            reply.close();
            URI next = Redirects.resolve(uri, reply.header("Location"));
            trusted &= Redirects.isSameServer(uri, next);
            uri = next;
        }
        throw new IOException("it redirects more than " + Redirects.MOST + " times");
    }

    private Reply send(HttpRequest request) throws IOException {
        try {
            HttpResponse<Flow.Publisher<List<ByteBuffer>>> response =
                    http.send(request, HttpResponse.BodyHandlers.ofPublisher());
            TimedBody body = new TimedBody(target.timeout());
            response.body().subscribe(body);
            return new Reply(response.statusCode(), response.headers(), body);
        } catch (IOException | IllegalArgumentException e) {
            // The second is what a malformed response draws.
            throw explain(e);
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }
}
