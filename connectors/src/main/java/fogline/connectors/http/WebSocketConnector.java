package fogline.connectors.http;

import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.engine.buffer.Spool;
import java.util.List;
import java.util.Optional;

/** Serves {@code ws://} and {@code wss://}. */
public final class WebSocketConnector implements Connector {
    private static final Option<List<String>> SEND = Option.optional(
            "send",
            Shapes.listOf(Shapes.TEXT),
            "Text messages to send on each new connection, such as a subscription. Put JSON in single quotes.");

    private static final Declaration READING = Declaration.of("ws", """
                    `ws://` and `wss://` read the text and binary messages of a WebSocket. A server that is silent for \
                    half the `timeout` is pinged, and a connection that ends or dies is made again. What has arrived is \
                    kept in the spool, but a WebSocket does not replay what was sent while nobody was connected. Ask for \
                    a subprotocol with the header `Sec-WebSocket-Protocol`.""")
            .withExample("""
                    read:
                      uri: wss://example.com/live
                      send: '{"subscribe": "readings"}'
                      fields: {device: string, temp: double}
                    """)
            .takes(SEND)
            .takes(Target.OPTIONS)
            .takes(Spool.CAPACITY);

    @Override
    public List<String> schemes() {
        return List.of("ws", "wss");
    }

    @Override
    public Optional<Declaration> reading() {
        return Optional.of(READING);
    }

    @Override
    public Optional<Declaration> writing() {
        return Optional.empty();
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Target target = Target.of(endpoint);
        List<String> greetings = endpoint.options().find(SEND).orElse(List.of());
        return Feed.plan(endpoint, target, fields, feed -> new WebSocketReader(feed, target, greetings));
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        throw new UnsupportedOperationException();
    }
}
