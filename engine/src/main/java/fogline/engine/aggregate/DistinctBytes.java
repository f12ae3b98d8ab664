package fogline.engine.aggregate;

import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.engine.expression.Failures;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Counts different texts, JSON values or strings of bytes. */
final class DistinctBytes extends CollectingAccumulator<Set<ByteBuffer>> {
    // A movable view of the current column, so that a value seen before is not copied.
    private ByteBuffer view = ByteBuffer.allocate(0);

    DistinctBytes() {
        super(Type.BYTES);
    }

    @Override
    Set<ByteBuffer> create() {
        return new HashSet<>(2);
    }

    @Override
    void combine(Set<ByteBuffer> into, Set<ByteBuffer> from) {
        into.addAll(from);
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
    void collect(Set<ByteBuffer> into, Column values, int from, int to) {
        BytesColumn texts = (BytesColumn) values;
        if (view.array() != texts.bytes()) {
            view = ByteBuffer.wrap(texts.bytes());
        }
        for (int row = from; row < to; row++) {
            if (!into.contains(view.limit(texts.end(row)).position(texts.start(row)))) {
                into.add(ByteBuffer.wrap(Arrays.copyOfRange(texts.bytes(), texts.start(row), texts.end(row))));
            }
        }
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
    void write(Set<ByteBuffer> collected, ColumnBuilder values) {
        for (ByteBuffer value : collected) {
            ((BytesColumn.Builder) values).add(value.array(), 0, value.limit());
        }
    }

    @Override
    public Column result(int[] slots, Failures failures) {
        return sizes(slots);
    }
}
