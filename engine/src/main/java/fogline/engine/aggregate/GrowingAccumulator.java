package fogline.engine.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** State whose size depends on the values: an object for each slot that is not empty. */
abstract class GrowingAccumulator<T> implements Accumulator {
    private @Nullable Object[] states = {};

    abstract T create();

    /** Adds what {@code from} holds to {@code into}. They must share nothing that either will change. */
    abstract void combine(T into, T from);

    @Override
    public final void grow(int capacity) {
        states = Arrays.copyOf(states, capacity);
    }

    @Override
    public final void merge(int into, int from) {
        T state = find(from);
        if (state != null) {
            combine(open(into), state);
        }
    }

    @Override
    public final void clear(int slot) {
        states[slot] = null;
    }

    @SuppressWarnings("unchecked") // Only open() fills the array.
    final @Nullable T find(int slot) {
        return (T) states[slot];
    }

    /** The state of a slot, which is created if the slot is empty. */
    final T open(int slot) {
        T state = find(slot);
        if (state == null) {
            state = create();
            states[slot] = state;
        }
        return state;
    }
}
