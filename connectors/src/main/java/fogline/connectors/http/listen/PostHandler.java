package fogline.connectors.http.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import fogline.api.data.Names;
import fogline.api.data.Values;
import fogline.api.io.Message;
import fogline.engine.buffer.Spool;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Puts the body of each POST into a spool, and answers once it is on disk. */
final class PostHandler implements HttpHandler {
    private static final int BYTES_IN_MEMORY = 4 << 20;
    private static final long STORING_SECONDS = 30;

    /** The header is one that this status calls for. */
    private record Answer(int status, String text, Map<String, String> header) {
        static final Answer STORED = new Answer(200, "OK", Map.of());
        static final Answer NOT_GZIP = new Answer(400, "The body is not whole, valid gzip.", Map.of());
        static final Answer NO_TOKEN =
                new Answer(401, "The bearer token is missing or wrong.", Map.of("WWW-Authenticate", "Bearer"));
        static final Answer NO_PATH = new Answer(404, "There is nothing at this path.", Map.of());
        static final Answer NOT_POST = new Answer(405, "Only POST is taken.", Map.of("Allow", "POST"));
        static final Answer ENCODING =
                new Answer(415, "The only content encoding is gzip.", Map.of("Accept-Encoding", "gzip"));
        static final Answer FULL = new Answer(503, "The body cannot be stored now.", Map.of("Retry-After", "1"));
    }

    private final Listener.Settings settings;
    private final Spool spool;
    private final Workers workers;
    private final Path uploads;
    private final Semaphore memory = new Semaphore(BYTES_IN_MEMORY, true);

    PostHandler(Listener.Settings settings, Spool spool, Workers workers, Path uploads) {
        this.settings = settings;
        this.spool = spool;
        this.workers = workers;
        this.uploads = uploads;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = answer(exchange);
            workers.awaitClient();
            answer.header().forEach(exchange.getResponseHeaders()::set);
            // Headers alone go out in one packet, which spares a client the wait for a delayed acknowledgement.
            if (answer.equals(Answer.STORED) || exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(answer.status(), -1);
                return;
            }
            byte[] text = (answer.text() + "\n").getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain");
            exchange.sendResponseHeaders(answer.status(), text.length);
            exchange.getResponseBody().write(text);
            exchange.getResponseBody().flush();
            Requests.discard(exchange.getRequestBody());
        }
    }

    private Answer answer(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        String encoding = Names.fold(Requests.header(headers, "Content-Encoding"));
        if (!Listener.withoutLastSlash(exchange.getRequestURI().getPath()).equals(settings.path())) {
            return Answer.NO_PATH;
        } else if (!exchange.getRequestMethod().equals("POST")) {
            return Answer.NOT_POST;
        } else if (!settings.token()
                .map(token -> Requests.bears(headers, token))
                .orElse(true)) {
            return Answer.NO_TOKEN;
        } else if (!List.of("", "identity", "gzip").contains(encoding)) {
            return Answer.ENCODING;
        }
        String length = Requests.header(headers, "Content-Length");
        if (length.matches("\\d+") && Double.parseDouble(length) > settings.mostBytes()) {
            return tooLarge();
        }
        try (Upload upload = new Upload(uploads)) {
            InputStream body = exchange.getRequestBody();
            InputStream unpacked = encoding.equals("gzip") ? new GZIPInputStream(body) : body;
            if (!upload.receive(unpacked, settings.mostBytes(), workers::awaitClient)) {
                return tooLarge();
            }
            workers.stopWaiting();
            return upload.size() == 0 ? Answer.STORED : store(upload, Requests.header(headers, "Idempotency-Key"));
        } catch (ZipException | EOFException e) {
            return Answer.NOT_GZIP;
        }
    }

    private Answer store(Upload upload, String key) {
        int share = Math.min(upload.size(), BYTES_IN_MEMORY);
        memory.acquireUninterruptibly(share);
        try {
            long now = Values.now();
            Message message =
                    new Message(upload.bytes(), settings.path(), key.getBytes(UTF_8), now, settings.name(), 0);
            CountDownLatch durable = new CountDownLatch(1);
            return spool.tryAppend(message, durable::countDown) && durable.await(STORING_SECONDS, TimeUnit.SECONDS)
                    ? Answer.STORED
                    : Answer.FULL;
        } catch (IOException | InterruptedException e) {
            // The spool reports its own failure to the run.
            return Answer.FULL;
        } finally {
            memory.release(share);
        }
    }

    private Answer tooLarge() {
        return new Answer(413, "A body can be at most " + settings.mostBytes() + " bytes.", Map.of());
    }
}
