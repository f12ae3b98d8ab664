package fogline.connectors.kafka;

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
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.Outbox;
import fogline.engine.buffer.OutboxPlan;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Serves {@code kafka://} and {@code kafkas://}. */
@AutoService(Connector.class)
public final class KafkaConnector extends DeclaredConnector {
    private static final Option<String> UNTIL = Option.optional(
            "until",
            Shapes.choice(List.of("end")),
            "With `end` the input is finite: it stops at what the topic held when the run began.");
    private static final Option<Scalar> KEY = Option.optional(
            "key",
            Shapes.FIELD,
            "The field whose value is each message's key, as text or, for `bytes`, as it is. Records with the same key go to"
                    + " the same partition, and so keep their order.");
    private static final Option<Guarantee> GUARANTEE = Option.withDefault(
            "guarantee",
            Shapes.choice(new Guarantee[] {Guarantee.EXACTLY_ONCE, Guarantee.AT_LEAST_ONCE}),
            "exactly_once",
            "With `at_least_once` records are sent at once, and not after the next checkpoint. They can then repeat after"
                    + " a crash or an outage.");

    private static final String URI =
            "`kafka://HOST:PORT/TOPIC`, or `kafkas://` for TLS; several servers may be listed, with commas.";
    private static final Declaration READING = Declaration.of(
                    "kafka",
                    URI
                            + " It reads the committed messages of all partitions, later ones too, from the earliest at first start."
                            + " Offsets are kept in the flow's checkpoints, not in a consumer group. A topic that is not there yet is"
                            + " waited for. If unread messages have expired, or the topic was made anew, the run fails. Messages without a value are"
                            + " skipped, and `from: $key` reads the key.")
            .withExample("""
                    read:
                      uri: kafka://localhost:9092/readings
                      fields: {ts: timestamp, device: string, temp: double}
                      time: ts
                    """)
            .takes(UNTIL, LinkOptions.READ)
            .takes(Topic.OPTIONS);
    private static final Declaration WRITING = Declaration.of(
                    "kafka",
                    URI
                            + " Each record is one message, written exactly once for readers with `isolation.level=read_committed`."
                            + " A missing topic is created, and a record that is too large for it is a reject. The count of records"
                            + " written is kept in a consumer group; its name and the transactional id start with `fogline-`. If a"
                            + " commit is cut off and the broker stays out of reach for its `offsets.retention.minutes` (7 days), that"
                            + " one transaction may repeat.")
            .withExample("write: {uri: \"kafka://localhost:9092/alarms\", key: device}\n")
            .takes(KEY, GUARANTEE, LinkOptions.WRITE, Outbox.CAPACITY)
            .takes(Topic.OPTIONS);

    public KafkaConnector() {
        super(List.of("kafka", Topic.SECURE_SCHEME), READING, WRITING);
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Topic topic = Topic.of(endpoint, ClientOption.forReading(endpoint.options()));
        if (endpoint.options().has(LinkOptions.READ)) {
            return LinkOptions.source(topic, endpoint.options(), fields, List.of(UNTIL));
        }
        return new KafkaInput(
                topic, endpoint.decoding(fields), endpoint.options().find(UNTIL).isPresent());
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        Options options = endpoint.options();
        Optional<FieldRef> key = options.find(KEY).map(input::field);
        Topic topic = Topic.of(endpoint, ClientOption.forWriting(options));
        if (options.has(LinkOptions.WRITE)) {
            return LinkOptions.sink(topic, options, input, List.of(KEY, GUARANTEE));
        }
        Encoding encoding = endpoint.encoding(input.schema());
        Guarantee guarantee = options.get(GUARANTEE);
        long capacity = options.get(Outbox.CAPACITY);
        Clients clients = new Clients(topic);
        return new OutboxPlan(
                input.schema(),
                guarantee,
                capacity,
                context -> new KafkaCourier(clients, encoding, key, guarantee),
                () -> new KafkaCourier(clients, encoding, key, guarantee).rehearse());
    }
}
