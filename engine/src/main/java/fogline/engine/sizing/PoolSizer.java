package fogline.engine.sizing;

/** One pool's part of the {@link Sizer}: what it asks of the machine, and the size that it takes beneath its ceiling. */
final class PoolSizer {
    /** The method's K: workers beyond the queue, for the records that come before the next sample. */
    private static final int RESERVE = 8;

    /** So that a pool's attempts go on, and with them its measurements, whatever the others take. */
    private static final double FEWEST_WORKERS = 0.05;

    private final WorkerUse workerUse = new WorkerUse();
    private final Brake brake = new Brake();
    private Controller controller = new Controller();
    private double limit = Sizer.MOST_WORKERS;
    private double workers = 1;
    private double inHand;
    private int fixed;

    Demand observe(Sample sample, boolean memoryShort) {
        if (sample.fixedWorkers() != fixed) {
            fixed = sample.fixedWorkers();
            controller = new Controller();
        }
        workerUse.add(sample);
        brake.observe(sample.seconds(), memoryShort, workers);
        // A pool that is held back for memory shows nothing about its service, so the search waits where it is.
        boolean heldBack = memoryShort || brake.limit() < controller.size();
        if (fixed == 0 && sample.seconds() > 0 && !heldBack) {
            controller.observe(sample, limit);
        }
        double meanBusy = sample.seconds() > 0 ? sample.busySeconds() / sample.seconds() : 0;
        inHand = sample.queued() + Math.max(sample.running(), meanBusy);
        // Neither the reserve nor workers that a service has no use for are kept from the other pools.
        return workerUse.demand(Math.min(inHand, Math.min(wanted(), brake.limit())), sample.priority());
    }

    boolean isFixed() {
        return fixed > 0;
    }

    Decision decide(Ceiling share) {
        // Memory is held by the whole worker, even by one that rests.
        double memory = Math.max(1, Math.floor(share.memory()));
        Ceiling ceiling = new Ceiling(share.cpu(), memory, share.io(), Math.ceil(inHand) + RESERVE);
        double machine = Math.max(FEWEST_WORKERS, Math.min(memory, Math.min(share.cpu(), share.io())));
        limit = Math.min(machine, Sizer.MOST_WORKERS);
        workers = wanted();
        Reason reason = isFixed() ? Reason.FIXED : controller.reason();
        if (!isFixed() && ceiling.workers() < workers) {
            workers = Math.max(FEWEST_WORKERS, ceiling.workers());
            reason = Reason.of(ceiling.limitedBy());
        }
        if (brake.limit() < workers) {
            workers = brake.limit();
            reason = Reason.MEMORY_SHORT;
        }
        return new Decision(workers, ceiling, reason);
    }

    private int wanted() {
        return isFixed() ? fixed : Math.min(Sizer.MOST_WORKERS, controller.size());
    }
}
