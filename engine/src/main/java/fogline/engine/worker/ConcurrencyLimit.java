package fogline.engine.worker;

import java.util.PriorityQueue;

/**
 * How many attempts may run at once. Times are nanoseconds that never go back. The pool's lock guards it.
 *
 * <p>A size of 2.25 is two seats, and a third that is taken for a quarter of the time: it earns time at that rate, spends
 * it while it is taken, and rests when it is in debt.
 */
final class ConcurrencyLimit {
    /** For short attempts, how long one round of work and rest lasts. */
    private static final double ROUND = 20e6;

    private double size;
    private int taken;
    private long clock;
    private long takenNanos;
    private double earned;
    private boolean resting;
    private boolean shut;
    private long heldUntil;
    private int afterHold = Integer.MAX_VALUE;

    /** When each seat that is out of use comes back. */
    private final PriorityQueue<Long> withdrawn = new PriorityQueue<>();

    ConcurrencyLimit(double size) {
        this.size = size;
    }

    /** Moves on to this time, at which all other calls then happen. */
    void advance(long now) {
        long passed = now - clock;
        clock = now;
        takenNanos += taken * passed;
        double part = part();
        earned = part == 0
                ? 0
                : Math.min(ROUND, earned + passed * (taken + withdrawn.size() > whole() ? part - 1 : part));
        resting = earned < (resting ? enoughToWake() : 0);
        while (!withdrawn.isEmpty() && withdrawn.element() <= now) {
            withdrawn.remove();
        }
    }

    boolean hasFree() {
        int open = whole() + (part() > 0 && !resting ? 1 : 0) - withdrawn.size();
        return !isHeld() && taken < Math.min(open, afterHold);
    }

    /** The next time at which a seat may come free though no attempt ends. */
    long nextOpening() {
        if (isHeld()) {
            return shut ? Long.MAX_VALUE : heldUntil;
        }
        long back = withdrawn.isEmpty() ? Long.MAX_VALUE : withdrawn.element();
        boolean earns = resting && part() > 0 && taken + withdrawn.size() <= whole();
        return earns ? Math.min(back, clock + 1 + (long) Math.min(1e12, (enoughToWake() - earned) / part())) : back;
    }

    void take() {
        taken++;
    }

    /** After a hold, each attempt that is not turned away opens one more seat, so the number doubles with each round. */
    void leave(boolean turnedAway) {
        taken--;
        if (!turnedAway && !isHeld() && afterHold != Integer.MAX_VALUE) {
            afterHold = afterHold + 1 >= size ? Integer.MAX_VALUE : afterHold + 1;
        }
    }

    /** Lets nothing start for a while, and then one attempt. */
    void hold(long nanos) {
        heldUntil = Math.max(heldUntil, clock + nanos);
        afterHold = 1;
    }

    /** Takes one seat out of use for a while. */
    void withdraw(long nanos) {
        withdrawn.add(clock + nanos);
    }

    void setShut(boolean isShut) {
        shut = isShut;
    }

    void resize(double workers) {
        size = workers;
    }

    boolean isHeld() {
        return shut || clock < heldUntil;
    }

    double size() {
        return size;
    }

    int taken() {
        return taken;
    }

    /** The time for which seats have been taken, in all. */
    long takenNanos() {
        return takenNanos;
    }

    private int whole() {
        return (int) size;
    }

    private double part() {
        return size - whole();
    }

    private double enoughToWake() {
        return ROUND * part() * (1 - part());
    }
}
