package fogline.engine.aggregate;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.engine.expression.Failures;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The running state of an {@link Aggregation}, for many groups. Each group has a numbered slot, which starts empty.
 *
 * <p>Results depend only on the order in which rows are added and slots merged: not on batches, nor on being saved.
 */
public final class Accumulators {
    /** The slot of a row that belongs to no group. */
    public static final int NO_SLOT = -1;

    private final Aggregation aggregation;
    private final Accumulator[] accumulators;
    /** Their remainders are saved after all else, since state from before they were kept lacks them. */
    private final List<DoubleSum> sums = new ArrayList<>();

    public Accumulators(Aggregation aggregation) {
        this.aggregation = aggregation;
        accumulators = new Accumulator[aggregation.aggregates().size()];
        for (int i = 0; i < accumulators.length; i++) {
            accumulators[i] = aggregation.aggregates().get(i).accumulator().get();
            if (accumulators[i] instanceof DoubleSum sum) {
                sums.add(sum);
            }
        }
    }

    /** Makes room for the slots below {@code capacity}. */
    public void grow(int capacity) {
        for (Accumulator accumulator : accumulators) {
            accumulator.grow(capacity);
        }
    }

    /** Whether slots keep every value, so that a merged slot is as large as its parts together. */
    public boolean keepValues() {
        for (Accumulator accumulator : accumulators) {
            if (accumulator instanceof CollectingAccumulator) {
                return true;
            }
        }
        return false;
    }

    /**
     * Computes the aggregates' arguments for a batch. The rows that fail must not be given a slot.
     *
     * @param times each row's event time, by which {@code first} and {@code last} go
     */
    public RowFeed read(Batch batch, long[] times, Failures failures) {
        Arguments[] arguments = new Arguments[accumulators.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = aggregation.aggregates().get(i).read(batch, times, failures);
        }
        return new RowFeed(accumulators, arguments, false);
    }

    /** As {@link #read}, for the columns of {@link Aggregation#partFields}. */
    public RowFeed readParts(List<Column> parts) {
        Arguments[] arguments = new Arguments[accumulators.length];
        int from = 0;
        for (int i = 0; i < arguments.length; i++) {
            int to = from + ((Mergeable) accumulators[i]).partFields().size();
            arguments[i] = new Arguments(parts.subList(from, to).toArray(new Column[0]), new long[0], null);
            from = to;
        }
        return new RowFeed(accumulators, arguments, true);
    }

    /** The columns that describe these slots' groups, and then those of {@link Aggregation#partFields}. */
    public Column[] parts(List<Column> groups, int[] slots) {
        List<Column> columns = new ArrayList<>(groups);
        for (Accumulator accumulator : accumulators) {
            columns.addAll(((Mergeable) accumulator).parts(slots));
        }
        return columns.toArray(new Column[0]);
    }

    /** Adds all that the slot {@code from} holds to another, as if its rows arrived later. */
    public void merge(int into, int from) {
        for (Accumulator accumulator : accumulators) {
            accumulator.merge(into, from);
        }
    }

    /** Empties these slots. */
    public void clear(int... slots) {
        for (Accumulator accumulator : accumulators) {
            for (int slot : slots) {
                accumulator.clear(slot);
            }
        }
    }

    /**
     * The columns of {@link Aggregation#fields}, with a row for each of these slots.
     *
     * @param groups the columns of the fields that describe their groups
     */
    public Column[] results(List<Column> groups, int[] slots, Failures failures) {
        List<Column> results = new ArrayList<>();
        for (Accumulator accumulator : accumulators) {
            results.add(accumulator.result(slots, failures));
        }
        return aggregation.evaluate(groups, results, slots.length, failures);
    }

    /** The fields of the columns that {@link #save} gives. */
    public List<Field> stateFields() {
        List<Field> fields = new ArrayList<>();
        for (Accumulator accumulator : accumulators) {
            for (Type type : accumulator.stateTypes()) {
                fields.add(new Field("$state" + fields.size(), type));
            }
        }
        sums.forEach(sum -> fields.add(new Field("$state" + fields.size(), Type.LONG)));
        return fields;
    }

    /** A copy of the state of these slots, one a row. */
    public List<Column> save(int[] slots) {
        List<Column> state = new ArrayList<>();
        for (Accumulator accumulator : accumulators) {
            state.addAll(accumulator.save(slots));
        }
        sums.forEach(sum -> state.add(sum.saveRemainders(slots)));
        return state;
    }

    /** Takes the columns that {@link #save} gave, and fills an empty slot from each of their rows. */
    public void load(Iterator<Column> state, int[] slots) {
        for (Accumulator accumulator : accumulators) {
            accumulator.load(state, slots);
        }
        if (state.hasNext()) {
            sums.forEach(sum -> sum.loadRemainders(state.next(), slots));
        }
    }
}
