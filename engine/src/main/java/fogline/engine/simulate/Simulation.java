package fogline.engine.simulate;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.DeclaredField;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.engine.format.Metadata;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gives devices' records as they fall due.
 *
 * @param count {@link Long#MAX_VALUE} for no end
 */
record Simulation(
        Devices.Kind kind,
        List<DeclaredField> chosen,
        int devices,
        long seed,
        double rate,
        long count,
        Optional<Long> start)
        implements SourcePlan {
    private static final byte POSITION_VERSION = 1;

    static boolean isSite(DeclaredField field) {
        return Metadata.of(field.from().get(0)) == Metadata.SITE && field.type().equals(Type.STRING);
    }

    @Override
    public List<Field> fields() {
        return chosen.stream().map(DeclaredField::field).toList();
    }

    @Override
    public boolean isLive() {
        return count == Long.MAX_VALUE;
    }

    @Override
    public Source open(ReadContext context) {
        Devices plant = kind.maker().make(devices, seed);
        // A simulation that follows the clock has no past to go back to.
        ByteBuffer stored = context.position() == null || (isLive() && start.isEmpty())
                ? null
                : ByteBuffer.wrap(context.position());
        long first = stored != null
                ? stored.getLong(1)
                : start.orElseGet(() -> Values.nanos(Instant.ofEpochMilli(System.currentTimeMillis())));
        long skipped = stored == null ? 0 : Math.min(count, stored.getLong(1 + Long.BYTES));
        plant.skip(skipped);
        return new Source() {
            private long made = skipped;

            @Override
            public @Nullable Piece next() throws IOException {
                if (made == count) {
                    return null;
                }
                long now = waitUntil(
                        Math.min(timeOf(made), Values.nanos(Instant.now().plusMillis(Pulse.INTERVAL_MILLIS))));
                if (now < timeOf(made)) {
                    return Pulse.of(Pulse.Status.CAUGHT_UP);
                }
                BatchBuilder readings = new BatchBuilder(new Schema(kind.fields(), null));
                while (made < count && readings.size() < kind.batchSize() && timeOf(made) <= now) {
                    plant.read(timeOf(made++), readings);
                }
                Batch all = readings.build();
                Column[] columns =
                        chosen.stream().map(field -> column(field, all)).toArray(Column[]::new);
                byte[] position = ByteBuffer.allocate(1 + 2 * Long.BYTES)
                        .put(POSITION_VERSION)
                        .putLong(first)
                        .putLong(made)
                        .array();
                return Piece.of(all.withColumns(context.schema(), columns)).at("", () -> position);
            }

            private long timeOf(long reading) {
                return first + Math.round(reading * (1e9 / rate));
            }

            @Override
            public void close() {}
        };
    }

    private static Column column(DeclaredField field, Batch all) {
        if (!isSite(field)) {
            return all.column(all.schema().fields().indexOf(field.field()));
        }
        ColumnBuilder sites = ColumnBuilder.of(Type.STRING, all.size());
        for (int row = 0; row < all.size(); row++) {
            Values.add(sites, field.site().isEmpty() ? null : field.site());
        }
        return sites.build();
    }

    private static long waitUntil(long time) throws InterruptedIOException {
        try {
            TimeUnit.NANOSECONDS.sleep(time - Values.now());
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        return Math.max(time, Values.now());
    }
}
