package fogline.engine.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.LongColumn;
import fogline.api.io.Reporter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** A store of the numbers in each record's first field, which outlives the runs that send to it. It refuses negative ones. */
final class OtherSide {
    final Map<String, Long> counts = new ConcurrentHashMap<>();
    final List<Parcel> parcels = new CopyOnWriteArrayList<>();
    final AtomicInteger attempts = new AtomicInteger();
    volatile boolean up = true;
    volatile int mostRecords = 50_000;
    volatile BooleanSupplier failsBeforeCommit = () -> false;
    volatile BooleanSupplier failsAfterCommit = () -> false;

    private final List<Long> values = new ArrayList<>();
    private final List<String> ids = new ArrayList<>();

    synchronized List<Long> values() {
        return List.copyOf(values);
    }

    synchronized List<String> ids() {
        return List.copyOf(ids);
    }

    Courier courier() {
        return new Courier() {
            @Override
            public OptionalLong connect(String stream) throws IOException {
                attempts.incrementAndGet();
                failIf(!up);
                return OptionalLong.of(counts.getOrDefault(stream, 0L));
            }

            @Override
            public void send(Parcel parcel, Rejections rejects) throws IOException {
                failIf(!up);
                List<Long> sent = parcel.batches().stream()
                        .flatMap(batch -> Arrays.stream(((LongColumn) batch.column(0)).values(), 0, batch.size())
                                .boxed())
                        .toList();
                rejects.reject(sent.stream()
                        .filter(value -> value < 0)
                        .map(value ->
                                new Reporter.Refusal("there", value.toString().getBytes(UTF_8), "it is negative"))
                        .toList());
                failIf(failsBeforeCommit.getAsBoolean());
                commit(parcel, sent);
                failIf(failsAfterCommit.getAsBoolean());
            }

            @Override
            public int mostRecords() {
                return mostRecords;
            }

            @Override
            public void close() {}
        };
    }

    private synchronized void commit(Parcel parcel, List<Long> sent) {
        for (int i = 0; i < sent.size(); i++) {
            if (sent.get(i) >= 0) {
                values.add(sent.get(i));
                ids.add(parcel.stream() + "-" + (parcel.first() + i));
            }
        }
        counts.put(parcel.stream(), parcel.end());
        parcels.add(parcel);
    }

    private static void failIf(boolean failing) throws IOException {
        if (failing) {
            throw new IOException("the other side is away");
        }
    }
}
