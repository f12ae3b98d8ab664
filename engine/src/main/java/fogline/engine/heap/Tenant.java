package fogline.engine.heap;

import fogline.api.step.Holder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** One run, as a user of a heap that it may share with others. */
public final class Tenant {
    final Map<String, Holder> holders = new ConcurrentHashMap<>();
    final BiConsumer<String, Throwable> end;
    volatile boolean resumable;

    private final HeapWatch watch;

    /** @param end ends the run with a step's failure, from any thread. It does nothing to one that has ended */
    Tenant(HeapWatch watch, BiConsumer<String, Throwable> end) {
        this.watch = watch;
        this.end = end;
    }

    /** Adds a step that may be at fault. */
    public void add(String step, Holder holder) {
        holders.put(step, holder);
    }

    public void setResumable(boolean now) {
        resumable = now;
    }

    /** Call it before each piece of work, with no lock held. If the heap is nearly full, it ends this run or another. */
    public void beforeWork() {
        watch.look(this, null);
    }

    /** As {@link #beforeWork}, for a step that loads its state, and may not yet show what it holds. */
    public void beforeLoading(String step) {
        watch.look(this, step);
    }

    /** Ends this run, whose work was cut off, and the one at fault if that is another. Call it with no lock held. */
    public void ranOut(String step, OutOfMemoryError error) {
        watch.ranOut(this, step, error);
    }
}
