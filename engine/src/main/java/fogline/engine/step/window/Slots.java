package fogline.engine.step.window;

import fogline.api.data.Column;
import fogline.engine.aggregate.Accumulators;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;

/**
 * The groups of records that a window step holds, each of one key, in numbered slots of primitive arrays.
 *
 * <p>Slots on the {@link #timelines} are the step's state. Any other is derived from them, and is not saved.
 */
final class Slots {
    final KeyNumbers keyNumbers;
    final Timelines timelines = new Timelines();
    final Accumulators accumulators;

    private final boolean tracksTimes;
    private final Numbering numbering = new Numbering();
    private int[] keys = {};
    // Ranks the slots by when their first record arrived.
    private long[] arrivals = {};
    private long nextArrival;
    private long[] earliest = {};
    private long[] latest = {};

    /** Slots that note their records' earliest and latest times only if {@code tracksTimes}. */
    Slots(WindowPlan plan, boolean tracksTimes) {
        this.tracksTimes = tracksTimes;
        keyNumbers = new KeyNumbers(plan.keys().types());
        accumulators = new Accumulators(plan.aggregation());
    }

    /** Every slot is below this. */
    int capacity() {
        return keys.length;
    }

    /** How many are in use. */
    int count() {
        return numbering.count();
    }

    boolean tracksTimes() {
        return tracksTimes;
    }

    /** The number of each row's key. */
    int[] addKeys(Column[] columns, int rows) {
        int[] numbers = keyNumbers.add(columns, rows);
        timelines.growKeys(keyNumbers.capacity());
        return numbers;
    }

    /** The keys of these slots. */
    List<Column> keyColumns(int[] slots) {
        int[] numbers = new int[slots.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = keys[slots[i]];
        }
        return keyNumbers.columns(numbers);
    }

    /** A new slot on the key's timeline, for a record that is arriving now. */
    int open(int key, long position) {
        return open(key, position, nextArrival);
    }

    int open(int key, long position, long arrival) {
        int slot = blank(key);
        arrivals[slot] = arrival;
        nextArrival = Math.max(nextArrival, arrival + 1);
        timelines.insert(key, position, slot);
        return slot;
    }

    /** An empty slot on no timeline, to merge others into. */
    int blank(int key) {
        int slot = numbering.take();
        if (slot == capacity()) {
            grow(Numbering.roomFor(slot));
        }
        keys[slot] = key;
        arrivals[slot] = Long.MAX_VALUE;
        if (tracksTimes) {
            earliest[slot] = Long.MAX_VALUE;
            latest[slot] = Long.MIN_VALUE;
        }
        return slot;
    }

    void merge(int into, int from) {
        accumulators.merge(into, from);
        arrivals[into] = Math.min(arrivals[into], arrivals[from]);
        if (tracksTimes) {
            widen(into, earliest[from], latest[from]);
        }
    }

    /** Notes that the slot has records from one time to another. */
    void widen(int slot, long from, long to) {
        earliest[slot] = Math.min(earliest[slot], from);
        latest[slot] = Math.max(latest[slot], to);
    }

    /** Takes a slot off its timeline. */
    void detach(int slot) {
        timelines.remove(keys[slot], slot);
    }

    /** Empties slots, and frees those that are on no timeline. */
    void release(int... slots) {
        accumulators.clear(slots);
        for (int slot : slots) {
            if (!timelines.holds(slot)) {
                numbering.giveBack(slot);
            }
        }
    }

    int key(int slot) {
        return keys[slot];
    }

    long arrival(int slot) {
        return arrivals[slot];
    }

    long earliest(int slot) {
        return earliest[slot];
    }

    long latest(int slot) {
        return latest[slot];
    }

    void sortByArrival(int[] slots) {
        for (int i = 1; i < slots.length; i++) {
            if (arrivals[slots[i]] < arrivals[slots[i - 1]]) {
                IntArrays.mergeSort(slots, (one, other) -> Long.compare(arrivals[one], arrivals[other]));
                return;
            }
        }
    }

    private void grow(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        arrivals = Arrays.copyOf(arrivals, capacity);
        if (tracksTimes) {
            earliest = Arrays.copyOf(earliest, capacity);
            latest = Arrays.copyOf(latest, capacity);
        }
        timelines.growSlots(capacity);
        accumulators.grow(capacity);
    }
}
