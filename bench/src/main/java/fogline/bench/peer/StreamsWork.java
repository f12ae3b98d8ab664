package fogline.bench.peer;

import static java.util.Objects.requireNonNull;

import fogline.bench.data.Field;
import fogline.bench.data.Workload;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** Both workloads, for one partition, whose time never goes back. The DSL's final windows would do without the cache. */
@SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
final class StreamsWork extends ContextualProcessor<String, byte[], String, String> {
    private static final long WINDOW_MILLIS = 10_000;

    private final Workload workload;
    private final CountDownLatch ended;
    private final @Nullable Field[] fields;
    private KeyValueStore<String, byte[]> store;
    private long windowStart = Long.MIN_VALUE;

    StreamsWork(Workload workload, CountDownLatch ended) {
        this.workload = workload;
        this.ended = ended;
        fields = new Task(workload, "", "").fieldsByPlace();
    }

    @Override
    public void init(ProcessorContext<String, String> context) {
        super.init(context);
        store = context.getStateStore(StreamsPeer.STORE);
    }

    @Override
    public void process(Record<String, byte[]> record) {
        if (record.value() == null) {
            if (workload == Workload.TUMBLE) {
                closeWindowsBefore(Long.MAX_VALUE, record.timestamp());
            }
            context().commit();
            ended.countDown();
            return;
        }
        try (JsonEventReader reader = new JsonEventReader(fields, record.value())) {
            Event event = requireNonNull(reader.next());
            if (workload == Workload.TUMBLE) {
                tumble(event, record.timestamp());
            } else {
                change(event, record);
            }
        }
    }

    private void change(Event event, Record<String, byte[]> record) {
        byte valve = (byte) (event.valve ? 1 : 0);
        byte[] before = store.get(event.device);
        if (before == null || before[0] != valve) {
            store.put(event.device, new byte[] {valve});
            if (before != null) {
                context().forward(record.withValue(Lines.change(event)));
            }
        }
    }

    private void tumble(Event event, long timestamp) {
        long start = event.time - Math.floorMod(event.time, WINDOW_MILLIS);
        if (start > windowStart) {
            closeWindowsBefore(start, timestamp);
            windowStart = start;
        }
        byte[] stored = store.get(event.device);
        Temperatures sums = (stored == null ? new Temperatures() : temperatures(stored)).add(event);
        store.put(
                event.device,
                ByteBuffer.allocate(32)
                        .putLong(start)
                        .putLong(sums.count)
                        .putDouble(sums.sum)
                        .putDouble(sums.highest)
                        .array());
    }

    private void closeWindowsBefore(long time, long timestamp) {
        List<KeyValue<String, byte[]>> open = new ArrayList<>();
        try (KeyValueIterator<String, byte[]> all = store.all()) {
            all.forEachRemaining(open::add);
        }
        for (KeyValue<String, byte[]> window : open) {
            long start = ByteBuffer.wrap(window.value).getLong();
            if (start < time) {
                String line = Lines.window(
                        start, start + WINDOW_MILLIS, Field.DEVICE, window.key, temperatures(window.value));
                context().forward(new Record<>(window.key, line, timestamp));
                store.put(window.key, null);
            }
        }
    }

    private static Temperatures temperatures(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored).position(Long.BYTES);
        Temperatures temperatures = new Temperatures();
        temperatures.count = bytes.getLong();
        temperatures.sum = bytes.getDouble();
        temperatures.highest = bytes.getDouble();
        return temperatures;
    }
}
