package fogline.connectors.http;

import com.google.auto.service.AutoService;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredConnector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Encoding;
import fogline.api.io.Endpoint;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.feed.Feed;
import fogline.connectors.http.feed.Poller;
import fogline.connectors.http.feed.StreamReader;
import fogline.connectors.http.resume.ReplayRule;
import fogline.connectors.http.retry.Backoff;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.Outbox;
import fogline.engine.buffer.OutboxPlan;
import fogline.engine.buffer.Spool;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Serves {@code http://} and {@code https://}. */
@AutoService(Connector.class)
public final class HttpConnector extends DeclaredConnector {
    private static final Option<Long> POLL = Option.optional(
            "poll",
            Quantities.POSITIVE_DURATION,
            "How often to ask again. Each response is read whole, unless its `ETag` or `Last-Modified` says that it has not changed.");
    private static final Option<Boolean> STREAM = Option.withDefault(
            "stream",
            Shapes.FLAG,
            "false",
            "Takes every response for a part of an endless stream of lines, even one that looks like a document. `cursor` and `backfill` imply it.");
    private static final Option<List<String>> EVENTS = Option.optional(
            "events",
            Shapes.listOf(Shapes.TEXT),
            "The types of server-sent events to read, such as `[update]`; all by default.");
    private static final Option<Long> BATCH = Option.withDefault(
            "batch",
            Quantities.COUNT.where(count -> count <= 50_000, "a request holds at most 50000 records."),
            "1000",
            "The most records in one request. Records never wait for more, and a request of several stays under 1MB.");

    private static final Set<String> LINE_FORMATS = Set.of("json", "jsonl", "text");
    private static final Map<String, String> CONTENT_TYPES = Map.of(
            "json", "application/json",
            "jsonl", "application/x-ndjson",
            "csv", "text/csv; charset=utf-8",
            "text", "text/plain; charset=utf-8");

    private static final Declaration READING = Declaration.of("http", """
                    `http://` and `https://` read server-sent events, a stream of JSON Lines, or a document; or they poll.

                    - **Events** are told by their content type. `$topic` is an event's type and `$key` its id. A new \
                    connection sends `Last-Event-ID`, also after a restart, and heeds `retry`. The status 204 ends the source.
                    - **A document** is read once, and the source then ends. That is a response that states its length, \
                    is one `application/json` value, or is in a format such as `csv`.
                    - **A stream** is any other response. It is read line by line, or frame by frame in `mjpeg`, and asked for again when it ends. \
                    If the server then sends just the same at once, that is not read twice.

                    What has arrived is kept in the spool. A crash may repeat the last event or the last poll. [Feeds](feeds.md) has examples.""")
            .withExample("""
                    read:
                      uri: https://example.com/meter
                      poll: 10s
                      fields: {power: double}
                    """)
            .takes(POLL, STREAM, EVENTS)
            .takes(ReplayRule.OPTIONS)
            .takes(Backoff.OPTIONS)
            .takes(Target.OPTIONS)
            .takes(Spool.CAPACITY);
    private static final Declaration WRITING = Declaration.of("http", """
                    `http://` and `https://` POST records in order, as a JSON array, at least once. A request that is \
                    sent again has the same body and the same `Idempotency-Key`.

                    The answers 400, 413 and 422 blame the records: the request is split until those at fault are found, \
                    and they become rejects. Any other answer but 2xx is an outage, for which records wait in the outbox, \
                    and `Retry-After` is heeded for up to an hour. Of redirects, only 307 and 308 are followed.""")
            .withExample("""
                    write:
                      uri: https://example.com/alerts
                      headers: {Authorization: "Bearer ${TOKEN}"}
                    """)
            .takes(BATCH)
            .takes(Target.OPTIONS)
            .takes(Outbox.CAPACITY);

    public HttpConnector() {
        super(List.of("http", "https"), READING, WRITING);
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Target target = Target.of(endpoint);
        Options options = endpoint.options();
        Optional<Long> poll = options.find(POLL);
        boolean byLine = LINE_FORMATS.contains(Feed.formatName(endpoint));
        boolean endless = options.get(STREAM) || ReplayRule.OPTIONS.stream().anyMatch(options::has);
        Predicate<String> wanted = options.find(EVENTS)
                .<Predicate<String>>map(types -> types::contains)
                .orElse(type -> true);
        for (Option<?> option : List.of(STREAM, EVENTS)) {
            if (poll.isPresent() && options.has(option)) {
                throw new FlowException(
                        options.place(option),
                        "\"" + option.name() + "\" does not go with \"poll\", which reads each response whole.");
            }
        }
        return Feed.plan(
                endpoint,
                target,
                fields,
                feed -> poll.isPresent()
                        ? new Poller(feed, target, poll.get())
                        : new StreamReader(feed, target, byLine, endless, wanted));
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        Target target = Target.of(endpoint);
        Encoding encoding = endpoint.encoding(input.schema());
        String contentType = CONTENT_TYPES.getOrDefault(Feed.formatName(endpoint), "application/octet-stream");
        int mostRecords = Math.toIntExact(endpoint.options().get(BATCH));
        long capacity = endpoint.options().get(Outbox.CAPACITY);
        return new OutboxPlan(
                input.schema(),
                Guarantee.AT_LEAST_ONCE,
                capacity,
                context -> new Poster(target, encoding, contentType, mostRecords, context.folder()),
                () -> new Client(target));
    }
}
