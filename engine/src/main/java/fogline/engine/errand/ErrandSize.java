package fogline.engine.errand;

/** Sizes errands, in any unit, so that each takes about a given time. They start small, since the work may be costly. */
final class ErrandSize {
    private static final int MOST_GROWTH = 32;

    private final long nanosEach;
    private final long most;
    private volatile long size;

    ErrandSize(long first, long most, long nanosEach) {
        this.size = first;
        this.most = most;
        this.nanosEach = nanosEach;
    }

    long size() {
        return size;
    }

    /** @param limit the greatest size that is wanted for other reasons */
    void learn(long done, long nanos, double limit) {
        double fitting = Math.min((double) done * nanosEach / Math.max(1, nanos), limit);
        size = Math.max(1, Math.min((long) fitting, Math.min(most, MOST_GROWTH * Math.max(size, done))));
    }
}
