package fogline.api.step;

/**
 * State that can move to a new instance, in this process or another.
 *
 * <p>State is saved as named tables of ordinary batches. The host splits their rows by key group, stores them, and
 * gives each new instance the rows of its groups, so a step holds no code for formats or rescaling.
 */
public interface Restorable extends Holder, AutoCloseable {
    /** Writes all state, and changes none. The batches must not share an array that the step will write to. */
    void save(StateWriter writer);

    /** Loads what {@link #save} wrote, before any other call. */
    void restore(SavedState state);

    /** Frees what the garbage collector would not, however the run ends. */
    @Override
    default void close() {}
}
