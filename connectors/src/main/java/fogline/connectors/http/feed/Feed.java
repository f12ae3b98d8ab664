package fogline.connectors.http.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Values;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Endpoint;
import fogline.api.io.Message;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.resume.ReplayRule;
import fogline.connectors.http.resume.Resumption;
import fogline.connectors.http.retry.Backoff;
import fogline.connectors.http.retry.Failures;
import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Spool;
import fogline.engine.buffer.Waiting;
import fogline.engine.format.Chunker;
import fogline.engine.format.mjpeg.MjpegFormat;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The thread that fills a spool from a server, through any outage. Its {@link Reader} calls the rest on that thread. */
public final class Feed {
    /** One way of getting messages from a server. */
    public interface Reader {
        /** Reads over one connection, and says whether to make another. An exception is an outage. */
        boolean read() throws IOException;
    }

    public interface ReaderFactory {
        Reader create(Feed feed) throws IOException;
    }

    private final Target target;
    private final Reporter reporter;
    private final Outage outage;
    private final Bookmarks bookmarks;
    private final Spool spool;
    private final Failures failures;
    private final String name;
    private final long limit;
    private final String format;
    private @Nullable Resumption resumption;
    private @Nullable Thread thread;
    private volatile boolean closed;
    private boolean silent;
    private CompletableFuture<Boolean> lastStored = CompletableFuture.completedFuture(true);

    private Feed(Endpoint endpoint, Target target, Decoding decoding, ReadContext context) throws IOException {
        this.target = target;
        name = target.toString();
        failures =
                new Failures(Backoff.of(endpoint.options(), endpoint.options().has(Target.TOKEN)), System::nanoTime);
        reporter = context.reporter();
        outage = new Outage(reporter);
        limit = endpoint.options().get(Chunker.MAX_RECORD);
        format = formatName(endpoint);
        bookmarks = new Bookmarks(context);
        spool = Spool.open(context, decoding, endpoint.options().get(Spool.CAPACITY), this::stop);
    }

    public static SourcePlan plan(Endpoint endpoint, Target target, List<DeclaredField> fields, ReaderFactory readers) {
        Decoding decoding = endpoint.decoding(fields);
        Optional<ReplayRule> rule = ReplayRule.of(endpoint.options(), isJson(formatName(endpoint)));
        return new SpooledPlan(
                decoding, context -> new Feed(endpoint, target, decoding, context).start(readers, rule, context));
    }

    public static String formatName(Endpoint endpoint) {
        return requireNonNull(endpoint.format()).reading().name();
    }

    static void sleep(Duration pause) throws IOException {
        try {
            TimeUnit.NANOSECONDS.sleep(pause.toNanos());
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }

    /** The size of the longest message. */
    long limit() {
        return limit;
    }

    boolean readsJson() {
        return isJson(format);
    }

    boolean readsFrames() {
        return format.equals(MjpegFormat.NAME);
    }

    Failures failures() {
        return failures;
    }

    Bookmarks bookmarks() {
        return bookmarks;
    }

    /** The {@code $key} of the newest message of this server that an earlier run has left unread. Ask at the start. */
    Optional<String> lastUnreadKey() throws IOException {
        return spool.lastUnread()
                .filter(message -> message.stream().equals(name))
                .map(message -> new String(message.key(), UTF_8));
    }

    /** The address for a new connection, which asks for what was missed. */
    URI nextUri() {
        try {
            return resumption == null ? target.uri() : resumption.reconnect();
        } catch (IOException e) {
            // The fault is on this machine's disk, so it is no outage.
            throw new UncheckedIOException(e);
        }
    }

    /** Counts as connected if this response can hold records, and throws if not. */
    void accept(Reply reply) throws IOException {
        if (!reply.isSuccess()) {
            throw reply.failure();
        } else if ((readsJson() || readsFrames())
                && reply.type().equals("text/html")
                && reply.raw().startsWith('<')) {
            throw new IOException("it answered with a web page, not with records");
        } else if (!readsFrames() && reply.isCameraStream()) {
            throw new IOException("it answered with a camera's stream. Set \"format: mjpeg\"");
        }
        connected();
    }

    void connected() {
        failures.connected();
        spool.connected(true);
    }

    /** Waits after a stream that the server has ended. That is no outage, since some servers end each soon. */
    void pauseAfterEnd() throws IOException {
        spool.connected(false);
        sleep(failures.ended());
    }

    /** Only input ends an outage, or a server that drops each connection would be reported again and again. */
    void heard() {
        silent = false;
        failures.heard();
        outage.over();
    }

    /** A quiet stream looks like a dead one, so this is no outage unless the next connection fails. */
    void fellSilent() {
        if (!silent) {
            reporter.notice(target + " has sent nothing within the timeout; connecting again");
        }
        silent = true;
    }

    void add(Payload payload) throws IOException {
        add(payload, "", "", () -> {});
    }

    /** Spools a message, or rejects one that is refused. It runs {@code whenStored} after those of earlier ones. */
    void add(Payload payload, String topic, String key, Runnable whenStored) throws IOException {
        try {
            store(payload, topic, key, whenStored);
        } catch (IOException e) {
            // The spool and the rejects refuse only once the run is ending, which is no outage.
            closed = true;
            throw e;
        }
    }

    private void store(Payload payload, String topic, String key, Runnable whenStored) throws IOException {
        if (payload.isRefused()) {
            reporter.reject(List.of(new Reporter.Refusal(target.toString(), payload.bytes(), payload.reason())));
        }
        if (payload.isRefused() || payload.isEmpty()) {
            awaitStored();
            whenStored.run();
            return;
        }
        heard();
        Message message = new Message(payload.bytes(), topic, key.getBytes(UTF_8), Values.now(), name, 0);
        if (resumption != null && !resumption.admit(message)) {
            return;
        }
        CompletableFuture<Boolean> stored = new CompletableFuture<>();
        spool.append(message, () -> {
            whenStored.run();
            stored.complete(true);
        });
        lastStored = stored;
    }

    private static boolean isJson(String format) {
        return format.startsWith("json");
    }

    private Source start(ReaderFactory readers, Optional<ReplayRule> rule, ReadContext context) throws IOException {
        try {
            if (spool.startsAfresh()) {
                bookmarks.forget();
            }
            if (rule.isPresent()) {
                resumption = new Resumption(rule.get(), target.uri(), spool, context);
            }
            Reader reader = readers.create(this);
            thread = Daemons.named("fogline-http").newThread(() -> run(reader));
            thread.start();
            return spool;
        } catch (IOException e) {
            spool.close();
            throw e;
        }
    }

    private void run(Reader reader) {
        try {
            boolean more = true;
            while (more && !closed) {
                more = attempt(reader);
            }
        } catch (IOException | RuntimeException e) {
            if (!closed) {
                reporter.fail(new IOException("cannot read " + target + ": " + target.conceal(e.toString()), e));
            }
        }
    }

    private boolean attempt(Reader reader) throws IOException {
        try {
            boolean more = reader.read();
            if (!more) {
                spool.end();
            }
            return more;
        } catch (IOException e) {
            spool.connected(false);
            return closed || pauseAfter(e);
        }
    }

    /** Says whether to try again. */
    private boolean pauseAfter(IOException failure) throws IOException {
        String why = "cannot read " + target + ": " + Client.why(failure);
        Optional<Duration> pause = failures.add(failure);
        if (pause.isEmpty()) {
            reporter.fail(new IOException(why));
        } else if (failures.mayGiveUp()) {
            outage.failed(why, "trying again, but not for long", pause.get());
        } else {
            outage.failed(why, pause.get());
        }
        return pause.isPresent();
    }

    private void awaitStored() throws IOException {
        try {
            lastStored.get();
        } catch (InterruptedException | ExecutionException e) {
            throw Waiting.interrupted();
        }
    }

    private void stop() throws IOException {
        closed = true;
        try {
            if (thread != null) {
                thread.interrupt();
                thread.join();
            }
            bookmarks.flush();
            if (resumption != null) {
                resumption.close();
            }
        } catch (InterruptedException e) {
            throw Waiting.interrupted();
        }
    }
}
