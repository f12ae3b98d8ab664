package fogline.connectors.http.socket;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.DefaultHttpRequestWriter;
import org.apache.hc.core5.http.impl.io.DefaultHttpResponseParser;
import org.apache.hc.core5.http.impl.io.SessionInputBufferImpl;
import org.apache.hc.core5.http.impl.io.SessionOutputBufferImpl;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;

/** The HTTP requests with which a WebSocket starts. */
final class Handshakes {
    private static final String KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final String SUBPROTOCOL = "Sec-WebSocket-Protocol";
    private static final Http1Config LIMITS = Http1Config.custom()
            .setMaxLineLength(64 << 10)
            .setMaxHeaderCount(256)
            .build();

    private Handshakes() {}

    static void tunnel(Socket proxy, String authority) throws IOException, HttpException {
        ClassicHttpRequest request = new BasicClassicHttpRequest("CONNECT", null, null, authority);
        request.setHeader("Host", authority);
        HttpResponse response = exchange(proxy, request);
        if (response.getCode() / 100 != 2) {
            throw new Connection.Refusal(response.getCode(), headersOf(response));
        }
    }

    static void upgrade(Socket server, URI uri, Map<String, String> headers)
            throws IOException, HttpException, NoSuchAlgorithmException {
        byte[] nonce = new byte[16];
        new SecureRandom().nextBytes(nonce);
        String key = Base64.getEncoder().encodeToString(nonce);
        ClassicHttpRequest request = new BasicClassicHttpRequest("GET", null, null, pathAndQuery(uri));
        request.setHeader("Host", uri.getRawAuthority());
        request.setHeader("User-Agent", "Fogline");
        request.setHeader("Connection", "Upgrade");
        request.setHeader("Upgrade", "websocket");
        request.setHeader("Sec-WebSocket-Version", "13");
        request.setHeader("Sec-WebSocket-Key", key);
        headers.forEach(request::setHeader);

        HttpResponse response = exchange(server, request);
        HttpHeaders answer = headersOf(response);
        String proof = Base64.getEncoder()
                .encodeToString(MessageDigest.getInstance("SHA-1").digest((key + KEY_SUFFIX).getBytes(US_ASCII)));
        Header offer = request.getFirstHeader(SUBPROTOCOL);
        List<String> offered = List.of((offer == null ? "" : offer.getValue()).split("\\s*,\\s*", -1));
        if (response.getCode() != HttpStatus.SC_SWITCHING_PROTOCOLS
                || !answer.firstValue("Upgrade").orElse("").equalsIgnoreCase("websocket")
                || !answer.allValues("Sec-WebSocket-Accept").equals(List.of(proof))
                || !answer.firstValue("Sec-WebSocket-Extensions").orElse("").isEmpty()
                || !offered.containsAll(answer.allValues(SUBPROTOCOL))) {
            throw new Connection.Refusal(response.getCode(), answer);
        }
    }

    private static String pathAndQuery(URI uri) {
        URI ascii = URI.create(uri.toASCIIString());
        return (ascii.getRawPath().isEmpty() ? "/" : ascii.getRawPath())
                + (ascii.getRawQuery() == null ? "" : "?" + ascii.getRawQuery());
    }

    private static HttpResponse exchange(Socket socket, ClassicHttpRequest request) throws IOException, HttpException {
        SessionOutputBufferImpl out = new SessionOutputBufferImpl(8 << 10);
        new DefaultHttpRequestWriter().write(request, out, socket.getOutputStream());
        out.flush(socket.getOutputStream());
        // A buffer of one byte leaves all that follows the headers in the socket.
        SessionInputBufferImpl in = new SessionInputBufferImpl(1, LIMITS.getMaxLineLength());
        HttpResponse response = new DefaultHttpResponseParser(LIMITS).parse(in, socket.getInputStream());
        if (response == null) {
            throw new IOException("no response");
        }
        return response;
    }

    private static HttpHeaders headersOf(HttpResponse response) {
        Map<String, List<String>> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Header header : response.getHeaders()) {
            all.computeIfAbsent(header.getName(), name -> new ArrayList<>()).add(header.getValue());
        }
        return HttpHeaders.of(all, (name, value) -> true);
    }
}
