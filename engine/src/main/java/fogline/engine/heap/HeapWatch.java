package fogline.engine.heap;

import fogline.api.step.Holder;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Ends the run that holds the most, before the heap is so full that any thread may fail or the collector does all the work.
 *
 * <p>It has no thread. Those that work for the runs look at the heap once after each collection, and wait while the
 * steps are weighed, so state cannot outrun it.
 */
public final class HeapWatch {
    public static final HeapWatch OF_PROCESS = new HeapWatch(new Gauge() {});

    /** Above this share of the heap, a full collection tells how much of it is garbage. */
    private static final double SUSPECT = 0.92;

    /** Lower, so that a heap which passes is not collected again at once. */
    private static final double FULL = 0.9;

    /** State that is less than this share is not why the heap is full. Slow work may be, and that passes. */
    private static final double TO_BLAME = 0.25;

    /** An array that doubles can fail in a heap that is far from full. */
    private static final double TO_BLAME_FOR_ERROR = 0.125;

    /** Looks that end no run take at most one part in so many of the time. */
    private static final int SPACING = 5;

    /** The heap's figures. */
    interface Gauge {
        default long limit() {
            return Runtime.getRuntime().maxMemory();
        }

        default long used() {
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        }
    }

    private record Weight(Tenant tenant, String step, Holder holder, long bytes) {}

    private final Gauge heap;

    /** A run that has ended stays until its memory is free, so that no other is blamed for it. */
    private final Set<Tenant> tenants = Collections.newSetFromMap(new WeakHashMap<>());

    private volatile Reference<Object> untilCollection = new WeakReference<>(new Object());
    private long nextLook = System.nanoTime();

    HeapWatch(Gauge heap) {
        this.heap = heap;
    }

    /** The run must keep what it gets. */
    public synchronized Tenant admit(BiConsumer<String, Throwable> end) {
        Tenant tenant = new Tenant(this, end);
        tenants.add(tenant);
        return tenant;
    }

    void look(Tenant asking, @Nullable String loading) {
        if (untilCollection.refersTo(null)) {
            judge(asking, loading).run();
        }
    }

    void ranOut(Tenant tenant, String step, OutOfMemoryError error) {
        try {
            Optional<Weight> heaviest = heaviest(TO_BLAME_FOR_ERROR);
            heaviest.ifPresent(this::evict);
            heaviest.ifPresentOrElse(
                    other -> tenant.end.accept(step, OutOfHeap.ofBystander(other.step())), () -> blame(tenant, step));
        } catch (OutOfMemoryError again) {
            // The error itself has to do.
        } finally {
            tenant.end.accept(step, error);
        }
    }

    /** Gives what is to be done, which takes a run's lock, and so must wait until this one is let go. */
    private synchronized Runnable judge(Tenant asking, @Nullable String loading) {
        Runnable verdict = () -> {};
        if (!untilCollection.refersTo(null)) {
            return verdict;
        }
        long start = System.nanoTime();
        if (start - nextLook >= 0 && isFull()) {
            Optional<Weight> heaviest = heaviest(TO_BLAME);
            if (heaviest.isPresent()) {
                verdict = () -> evict(heaviest.get());
            } else if (loading != null) {
                verdict = () -> blame(asking, loading);
            }
            nextLook = start + SPACING * (System.nanoTime() - start);
        }
        untilCollection = new WeakReference<>(new Object());
        return verdict;
    }

    private boolean isFull() {
        if ((double) heap.used() < SUSPECT * (double) heap.limit()) {
            return false;
        }
        System.gc();
        return (double) heap.used() > FULL * (double) heap.limit();
    }

    /** Empty if all steps together hold less than this share of the heap. */
    private synchronized Optional<Weight> heaviest(double share) {
        List<Weight> weights = new ArrayList<>();
        for (Tenant tenant : tenants) {
            tenant.holders.forEach(
                    (step, holder) -> weights.add(new Weight(tenant, step, holder, Footprint.of(holder))));
        }
        long total = weights.stream().mapToLong(Weight::bytes).sum();
        return (double) total < share * (double) heap.limit()
                ? Optional.empty()
                : weights.stream().max(Comparator.comparingLong(Weight::bytes));
    }

    private void evict(Weight heaviest) {
        Tenant tenant = heaviest.tenant();
        long held = Math.min(heaviest.bytes(), heap.used());
        tenant.end.accept(
                heaviest.step(),
                OutOfHeap.ofState(held, heap.limit(), heaviest.holder().howToHoldLess(), tenant.resumable));
    }

    private void blame(Tenant tenant, String step) {
        Holder holder = tenant.holders.get(step);
        if (holder != null) {
            tenant.end.accept(step, OutOfHeap.ofWork(heap.limit(), holder.howToHoldLess(), tenant.resumable));
        }
    }
}
