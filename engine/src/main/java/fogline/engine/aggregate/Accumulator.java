package fogline.engine.aggregate;

import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.expression.Failures;
import java.util.Iterator;
import java.util.List;

/**
 * The running state of one aggregate, for many groups. Each group has a numbered slot, which starts empty.
 *
 * <p>Rows are taken strictly in order and state is saved exactly, so no result depends on where batches are cut.
 */
interface Accumulator {
    /** Makes room for the slots below {@code capacity}. */
    void grow(int capacity);

    /** Adds each row from {@code from} up to {@code to} to the slot {@code slots[row]}, unless that is negative. */
    void add(Arguments arguments, int[] slots, int from, int to);

    /** Adds all that the slot {@code from} holds to another, as if its rows arrived later. */
    void merge(int into, int from);

    void clear(int slot);

    /** The results of these slots, one a row. */
    Column result(int[] slots, Failures failures);

    /** The types of the columns that {@link #save} gives. */
    List<Type> stateTypes();

    List<Column> save(int[] slots);

    /** Takes as many columns as {@link #save} gave, and fills an empty slot from each of their rows. */
    void load(Iterator<Column> state, int[] slots);
}
