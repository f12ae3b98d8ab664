package fogline.engine.runtime;

/** The share of recent time in which a queue was long, as a mean that fades. Its owner guards it. */
final class Crowding {
    private static final double FADING_NANOS = 2e9;

    private boolean crowded;
    private long since = System.nanoTime();
    private double share;

    void set(boolean now) {
        if (now != crowded) {
            share();
            crowded = now;
        }
    }

    double share() {
        long now = System.nanoTime();
        double kept = Math.exp((double) (since - now) / FADING_NANOS);
        share = share * kept + (crowded ? 1 - kept : 0);
        since = now;
        return share;
    }
}
