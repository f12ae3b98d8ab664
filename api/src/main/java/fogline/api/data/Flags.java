package fogline.api.data;

import org.jspecify.annotations.Nullable;

/** Picks rows out of an array of flags. */
final class Flags {
    private Flags() {}

    static boolean[] take(boolean[] flags, int[] rows, int count) {
        boolean[] taken = new boolean[count];
        for (int i = 0; i < count; i++) {
            taken[i] = flags[rows[i]];
        }
        return taken;
    }

    static boolean @Nullable [] takeNulls(boolean @Nullable [] nulls, int[] rows, int count) {
        return nulls == null ? null : take(nulls, rows, count);
    }
}
