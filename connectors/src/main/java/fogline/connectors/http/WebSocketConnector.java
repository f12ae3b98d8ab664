package fogline.connectors.http;

import com.google.auto.service.AutoService;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.ReadOnlyConnector;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Shapes;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.feed.Feed;
import fogline.connectors.http.feed.WebSocketReader;
import fogline.connectors.http.resume.ReplayRule;
import fogline.connectors.http.retry.Backoff;
import fogline.engine.buffer.Spool;
import java.util.List;

/** Serves {@code ws://} and {@code wss://}. */
@AutoService(Connector.class)
public final class WebSocketConnector extends ReadOnlyConnector {
    private static final Option<List<String>> SEND = Option.optional(
            "send",
            Shapes.listOf(Shapes.TEXT),
            "Text messages to send on each new connection, such as a subscription. Put JSON in single quotes.");

    private static final Declaration READING = Declaration.of("ws", """
                    `ws://` and `wss://` read the text and binary messages of a WebSocket. A server that is silent for \
                    half the `timeout` is pinged, and a connection that ends or dies is made again. What has arrived is \
                    kept in the spool, and what was sent while nobody was connected is lost, unless `cursor` or `backfill` asks for it. Ask for \
                    a subprotocol with the header `Sec-WebSocket-Protocol`.""")
            .withExample("""
                    read:
                      uri: wss://example.com/live
                      send: '{"subscribe": "readings"}'
                      fields: {device: string, temp: double}
                    """)
            .takes(SEND)
            .takes(ReplayRule.OPTIONS)
            .takes(Backoff.OPTIONS)
            .takes(Target.OPTIONS)
            .takes(Spool.CAPACITY);

    public WebSocketConnector() {
        super(List.of("ws", "wss"), READING);
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Target target = Target.of(endpoint);
        List<String> greetings = endpoint.options().find(SEND).orElse(List.of());
        return Feed.plan(endpoint, target, fields, feed -> new WebSocketReader(feed, target, greetings));
    }
}
