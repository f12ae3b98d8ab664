package fogline.engine.aggregate;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;

/** State that is a collection of values for each slot, and is saved as an array of them. */
abstract class CollectingAccumulator<T extends Collection<?>> extends GrowingAccumulator<T> {
    private final Type element;

    CollectingAccumulator(Type element) {
        this.element = element;
    }

    /** Adds the rows of a column from {@code from} up to {@code to}. */
    abstract void collect(T into, Column values, int from, int to);

    abstract void write(T collected, ColumnBuilder values);

    @Override
    public final void add(Arguments arguments, int[] slots, int from, int to) {
        Column values = arguments.columns()[0];
        for (int row = from; row < to; row++) {
            if (slots[row] >= 0) {
                collect(open(slots[row]), values, row, row + 1);
            }
        }
    }

    @Override
    public final List<Type> stateTypes() {
        return List.of(Type.arrayOf(element));
    }

    @Override
    public final List<Column> save(int[] slots) {
        ArrayColumn.Builder arrays = new ArrayColumn.Builder(element, slots.length);
        for (int slot : slots) {
            T collected = find(slot);
            if (collected != null) {
                write(collected, arrays.elements());
            }
            arrays.endArray();
        }
        return List.of(arrays.build());
    }

    @Override
    public final void load(Iterator<Column> state, int[] slots) {
        ArrayColumn arrays = (ArrayColumn) state.next();
        for (int row = 0; row < slots.length; row++) {
            if (arrays.start(row) < arrays.end(row)) {
                collect(open(slots[row]), arrays.elements(), arrays.start(row), arrays.end(row));
            }
        }
    }

    /** How many values each of these slots holds. */
    final LongColumn sizes(int[] slots) {
        LongColumn.Builder sizes = new LongColumn.Builder(slots.length);
        for (int slot : slots) {
            T collected = find(slot);
            sizes.add(collected == null ? 0 : collected.size());
        }
        return sizes.build();
    }
}
