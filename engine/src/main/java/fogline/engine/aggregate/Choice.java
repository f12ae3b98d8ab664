package fogline.engine.aggregate;

/** A rule that chooses one row of a group. */
enum Choice {
    MIN,
    MAX,
    FIRST,
    LAST;

    /** Whether rows are compared by time, rather than by value. */
    boolean byTime() {
        return this == FIRST || this == LAST;
    }

    /** Whether a newcomer replaces the row chosen so far, given the sign of its comparison with that row. */
    boolean prefers(int comparison) {
        return this == MAX ? comparison > 0 : this == LAST ? comparison >= 0 : comparison < 0;
    }
}
