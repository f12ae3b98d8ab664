package fogline.connectors.kafka;

import fogline.api.data.Field;
import fogline.api.io.Decoding;
import fogline.api.io.ReadContext;
import fogline.api.io.Repeats;
import fogline.api.io.SharedSourcePlan;
import fogline.api.io.Source;
import fogline.engine.buffer.Outage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A checked source. */
final class KafkaInput implements SharedSourcePlan {
    private final Topic topic;
    private final Decoding decoding;
    private final boolean finite;
    private volatile @Nullable TopicReader opened;

    KafkaInput(Topic topic, Decoding decoding, boolean finite) {
        this.topic = topic;
        this.decoding = decoding;
        this.finite = finite;
    }

    @Override
    public List<Field> fields() {
        return decoding.fields();
    }

    @Override
    public Repeats repeats() {
        return Repeats.RECORDS;
    }

    @Override
    public boolean isPartitioned() {
        return true;
    }

    @Override
    public boolean isLive() {
        return !finite;
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        return open(context, 0, 1);
    }

    @Override
    public byte[] combine(List<byte[]> positions) throws IOException {
        Offsets whole = Offsets.read(positions.get(0), topic.name());
        for (byte[] position : positions) {
            whole = whole.furthest(Offsets.read(position, topic.name()));
        }
        return whole.toBytes();
    }

    @Override
    public Source open(ReadContext context, int share, int shares) throws IOException {
        byte[] position = context.position();
        Offsets stored = position == null ? null : Offsets.read(position, topic.name());
        Security.checkFiles(topic);
        TopicReader reader = new TopicReader(topic, messages -> decoding.messages(messages, context), stored, finite);
        if (shares > 1) {
            reader.readOnly(partition -> partition % shares == share);
        }
        context.reporter().gauge("lag_records", reader::lag);
        opened = reader;
        return new KafkaSource(new Clients(topic), reader, new Outage(context.reporter()));
    }

    @Override
    public double progress() {
        TopicReader reader = opened;
        return reader == null ? Double.NaN : reader.progress();
    }

    @Override
    public List<String> warnings() {
        return decoding.warnings();
    }
}
