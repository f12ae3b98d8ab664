package fogline.engine.aggregate;

/** The rows of one batch on their way into {@link Accumulators}. They go in order, in one stretch or several. */
public final class RowFeed {
    private final Accumulator[] accumulators;
    private final Arguments[] arguments;
    private final boolean ofParts;
    private int[] unskipped = {};
    private int added;

    RowFeed(Accumulator[] accumulators, Arguments[] arguments, boolean ofParts) {
        this.ofParts = ofParts;
        this.accumulators = accumulators;
        this.arguments = arguments;
    }

    /**
     * Adds the rows before {@code end} that have not been added yet.
     *
     * @param slots the slot of each row, or {@link Accumulators#NO_SLOT}
     */
    public void addUpTo(int end, int[] slots) {
        for (int i = 0; i < accumulators.length; i++) {
            boolean[] skipped = arguments[i].skipped();
            if (ofParts) {
                ((Mergeable) accumulators[i]).addParts(arguments[i].columns(), slots, added, end);
            } else {
                accumulators[i].add(arguments[i], skipped == null ? slots : without(skipped, slots, end), added, end);
            }
        }
        added = end;
    }

    private int[] without(boolean[] skipped, int[] slots, int end) {
        if (unskipped.length < end) {
            unskipped = new int[slots.length];
        }
        for (int row = added; row < end; row++) {
            unskipped[row] = skipped[row] ? Accumulators.NO_SLOT : slots[row];
        }
        return unskipped;
    }
}
