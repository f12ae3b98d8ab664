package fogline.connectors.mqtt;

import com.google.auto.service.AutoService;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredConnector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Encoding;
import fogline.api.io.Endpoint;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.Outbox;
import fogline.engine.buffer.OutboxPlan;
import fogline.engine.buffer.Spool;
import fogline.engine.endpoint.FieldTemplate;
import java.util.List;
import java.util.Optional;

/** Serves {@code mqtt://} and {@code mqtts://}. */
@AutoService(Connector.class)
public final class MqttConnector extends DeclaredConnector {
    private static final Option<String> CLIENT_ID = Option.optional(
            "client_id",
            Shapes.TEXT.where(
                    id -> !id.isEmpty() && Topics.isSendable(id),
                    "a client id must be text without control characters."),
            "The name by which the broker knows this step, and no other. By default one is made up.");
    private static final Option<Boolean> RETAIN = Option.withDefault(
            "retain",
            Shapes.FLAG,
            "false",
            "Whether the broker keeps each topic's last message for later subscribers.");

    private static final Declaration READING = Declaration.of(
                    "mqtt",
                    "`mqtt://HOST:PORT/TOPIC`, or `mqtts://` for TLS, subscribes to a topic. The port is 1883 by default, and 8883"
                            + " for TLS. In the topic, `+` stands for one level and `#` for all the rest; `$topic` gives a message's own."
                            + " A message is acknowledged only once it is on disk, so none is lost, though one may come twice after a crash"
                            + " or a broken connection. While the flow is stopped, the broker keeps what is published with QoS 1 or 2, up to its own"
                            + " limit (mosquitto's `max_queued_messages`). Retained messages are read at the first start only.")
            .withExample(
                    "read:\n  uri: mqtt://localhost/plant/+/temp\n  fields: {temp: double, topic: {type: string, from: $topic}}\n")
            .takes(Broker.OPTIONS)
            .takes(CLIENT_ID, Spool.CAPACITY);
    private static final Declaration WRITING = Declaration.of(
                    "mqtt",
                    "`mqtt://HOST:PORT/TOPIC`, or `mqtts://` for TLS, publishes each record as a message with QoS 1. Records wait on"
                            + " disk while the broker is away. None is lost, though one may come twice after a crash or a broken connection;"
                            + " in MQTT 5 the user property `" + Version5.ID_PROPERTY
                            + "` lets a reader drop repeats. A `{field}` in the topic stays within"
                            + " its level: `/`, `+`, `#`, `%`, a leading `$` and control characters become `%XX`, NULL becomes `null`, and empty text `_`.")
            .withExample("write: {uri: \"mqtt://localhost/alarms/{device}\", retain: true}\n")
            .takes(Broker.OPTIONS)
            .takes(CLIENT_ID, RETAIN, Outbox.CAPACITY);

    public MqttConnector() {
        super(List.of("mqtt", "mqtts"), READING, WRITING);
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Broker broker = Broker.of(endpoint);
        Topics.checkFilter(endpoint.uri(), broker.uri().rest());
        Options options = endpoint.options();
        return new MqttInput(broker, options.find(CLIENT_ID), endpoint.decoding(fields), options.get(Spool.CAPACITY));
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        Broker broker = Broker.of(endpoint);
        Topics.checkName(endpoint.uri(), broker.uri().rest());
        FieldTemplate topic = new FieldTemplate(endpoint.uri(), broker.uri().rest(), input);
        Encoding encoding = endpoint.encoding(input.schema());
        Optional<String> clientId = endpoint.options().find(CLIENT_ID);
        boolean retain = endpoint.options().get(RETAIN);
        long capacity = endpoint.options().get(Outbox.CAPACITY);
        return new OutboxPlan(
                input.schema(),
                Guarantee.AT_LEAST_ONCE,
                capacity,
                context -> new Publisher(
                        new Dialer(broker, clientId.orElseGet(Session::newClientId), context.reporter()),
                        topic,
                        encoding,
                        retain),
                () -> Dialer.rehearse(broker));
    }
}
