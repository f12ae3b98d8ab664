package fogline.cluster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import fogline.api.data.Names;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.connectors.http.listen.Requests;
import fogline.connectors.http.listen.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A request and its answer. A client has a time for each read and write, and none runs while the node works. */
public final class Call {
    static final String JSON = "application/json";
    private static final int SMALL_BYTES = 1 << 20;
    /** A page may load only this server's files, and run no script or style that stands in it. No other page may frame it. */
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
                    + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final HttpExchange exchange;
    private final Workers workers;
    private Map<String, String> names = Map.of();
    private boolean answered;

    Call(HttpExchange exchange, Workers workers) {
        this.exchange = exchange;
        this.workers = workers;
    }

    Call naming(Map<String, String> inPath) {
        names = inPath;
        return this;
    }

    /** As it was sent, with its escapes. */
    public String path() {
        return Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
    }

    /** A name in its path. */
    String name(String placeholder) {
        return requireNonNull(names.get(placeholder));
    }

    /** A parameter of its query, from 1 to {@code most}. */
    int number(String parameter, int usual, int most) {
        String given = parameter(parameter).orElse(Integer.toString(usual));
        if (!given.matches("0*[1-9]\\d{0,8}") || Integer.parseInt(given) > most) {
            throw Refused.invalid("\"" + parameter + "\" must be a number from 1 to " + most);
        }
        return Integer.parseInt(given);
    }

    Optional<String> parameter(String name) {
        return Stream.ofNullable(exchange.getRequestURI().getRawQuery())
                .flatMap(query -> Stream.of(query.split("&")))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                .findFirst();
    }

    boolean carries(String type) {
        return Names.fold(Requests.header(exchange.getRequestHeaders(), "Content-Type"))
                .startsWith(type);
    }

    /** A small body. An empty one is an empty object. */
    <T> T json(Class<T> type) throws IOException {
        byte[] body = body(SMALL_BYTES).readAllBytes();
        return JsonRecords.request(body.length == 0 ? "{}".getBytes(UTF_8) : body, type);
    }

    InputStream body(long mostBytes) {
        String length = Requests.header(exchange.getRequestHeaders(), "Content-Length");
        if (length.matches("\\d+") && Double.parseDouble(length) > mostBytes) {
            throw LimitedStream.tooLarge(mostBytes);
        }
        return new LimitedStream(exchange.getRequestBody(), mostBytes) {
            @Override
            public int read(byte[] bytes, int from, int count) throws IOException {
                workers.awaitClient();
                try {
                    return super.read(bytes, from, count);
                } finally {
                    workers.stopWaiting();
                }
            }
        };
    }

    void reply(int status, Object json) throws IOException {
        reply(status, JSON, (JsonRecords.text(json) + "\n").getBytes(UTF_8));
    }

    public void reply(int status, String type, byte[] body) throws IOException {
        boolean isHead = exchange.getRequestMethod().equals("HEAD");
        begin(status, type, isHead ? -1 : body.length);
        exchange.getResponseBody().write(body, 0, isHead ? 0 : body.length);
        exchange.getResponseBody().flush();
    }

    /** The answer begins with the first byte, so that an error before it is still told as one. */
    OutputStream stream(String type) {
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                workers.awaitClient();
                try {
                    if (!answered) {
                        begin(HttpURLConnection.HTTP_OK, type, 0);
                    }
                    exchange.getResponseBody().write(bytes, from, count);
                } finally {
                    workers.stopWaiting();
                }
            }

            @Override
            public void close() throws IOException {
                write(new byte[0], 0, 0);
            }
        };
    }

    boolean isAnswered() {
        return answered;
    }

    private void begin(int status, String type, long length) throws IOException {
        answered = true;
        workers.awaitClient();
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Content-Security-Policy", POLICY);
        exchange.getResponseHeaders().set("Cross-Origin-Resource-Policy", "same-origin");
        exchange.getResponseHeaders().set("Cross-Origin-Opener-Policy", "same-origin");
        exchange.getResponseHeaders().set("Referrer-Policy", "no-referrer");
        exchange.sendResponseHeaders(status, length);
    }
}
