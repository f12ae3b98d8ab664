package fogline.engine.step.keyed;

import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.state.KeyCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Baselines of a field whose values vary in length, each held as the bytes that it would have as a key. */
final class EncodedBaselines implements Baselines {
    private final KeyCodec codec;
    private final List<byte @Nullable []> values = new ArrayList<>();

    EncodedBaselines(Type type) {
        codec = new KeyCodec(List.of(type));
    }

    @Override
    public Column update(Column readings, int[] ids, int keyCount, boolean[] changed) {
        while (values.size() < keyCount) {
            values.add(null);
        }
        BytesColumn encoded = codec.encode(new Column[] {readings}, ids.length);
        BytesColumn.Builder met = new BytesColumn.Builder(ids.length);
        for (int row = 0; row < ids.length; row++) {
            byte[] old = values.get(ids[row]);
            add(met, old);
            int from = encoded.start(row);
            int to = encoded.end(row);
            if (!readings.isNull(row)
                    && (old == null || !Arrays.equals(old, 0, old.length, encoded.bytes(), from, to))) {
                changed[row] = old != null;
                values.set(ids[row], Arrays.copyOfRange(encoded.bytes(), from, to));
            }
        }
        return codec.decode(met.build())[0];
    }

    @Override
    public Column values(int from, int to) {
        BytesColumn.Builder encoded = new BytesColumn.Builder(to - from);
        for (int id = from; id < to; id++) {
            add(encoded, values.get(id));
        }
        return codec.decode(encoded.build())[0];
    }

    private static void add(BytesColumn.Builder builder, byte @Nullable [] value) {
        if (value == null) {
            builder.addNull();
        } else {
            builder.add(value, 0, value.length);
        }
    }
}
