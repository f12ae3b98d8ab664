package fogline.engine.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Values;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.Message;
import fogline.api.io.ReadContext;
import fogline.api.io.SinkPlan;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves {@code test:} URIs, with a spool that the test feeds and with outboxes to {@link OtherSide}s. */
final class BufferedConnector implements Connector {
    final OtherSide cloud = new OtherSide();
    final OtherSide local = new OtherSide();
    volatile Spool spool;

    /** Adds a message for each number, and waits until all are acknowledged. */
    void feed(List<Long> values) throws IOException {
        AtomicInteger acknowledged = new AtomicInteger();
        for (long value : values) {
            byte[] payload = ("{\"v\":" + value + "}").getBytes(UTF_8);
            spool.append(new Message(payload, "", new byte[0], Values.now(), "test", 0), acknowledged::incrementAndGet);
        }
        Heard.until(() -> acknowledged.get() == values.size());
    }

    @Override
    public List<String> schemes() {
        return List.of("test");
    }

    @Override
    public Optional<Declaration> reading() {
        return Optional.of(Declaration.of("test", "").takes(Spool.CAPACITY));
    }

    @Override
    public Optional<Declaration> writing() {
        return Optional.of(Declaration.of("test", "").takes(Outbox.CAPACITY));
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.of("jsonl");
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        OtherSide side = endpoint.uri().text().endsWith("cloud") ? cloud : local;
        Guarantee guarantee = side.equals(cloud) ? Guarantee.EXACTLY_ONCE : Guarantee.AT_LEAST_ONCE;
        return context -> Outbox.open(
                context, input.schema(), guarantee, endpoint.options().get(Outbox.CAPACITY), side.courier());
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        Decoding decoding = endpoint.decoding(fields);
        return new SourcePlan() {
            @Override
            public List<Field> fields() {
                return decoding.fields();
            }

            @Override
            public boolean isLive() {
                return true;
            }

            @Override
            public Source open(ReadContext context) throws IOException {
                spool = Spool.open(context, decoding, endpoint.options().get(Spool.CAPACITY), () -> {});
                spool.connected(true);
                return spool;
            }
        };
    }
}
