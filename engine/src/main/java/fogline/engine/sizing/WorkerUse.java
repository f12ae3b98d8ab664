package fogline.engine.sizing;

/** What one busy worker of a pool uses, smoothed over its recent attempts. */
final class WorkerUse {
    private static final double LEAST_SECONDS = 1;
    private static final double LATENCIES = 3;

    /** A program's memory is remembered for longer, since too little of it is worse than too little of a core. */
    private static final double MEMORY_TIMES_LONGER = 10;

    private double busySeconds;
    private double cpuSeconds;
    private double coreWaitSeconds;
    private double ioOperations;
    private double ended;
    private double memory;

    void add(Sample sample) {
        if (sample.busySeconds() > 0) {
            // An attempt may compute and then wait, so the figures must span whole attempts, however long they are.
            double span = Math.max(LEAST_SECONDS, ended == 0 ? busySeconds : LATENCIES * busySeconds / ended);
            double kept = Math.exp(-sample.seconds() / span);
            busySeconds = kept * busySeconds + sample.busySeconds();
            cpuSeconds *= kept;
            coreWaitSeconds *= kept;
            ioOperations *= kept;
            ended = kept * ended + sample.attempts().ended();
            memory *= Math.pow(kept, 1 / MEMORY_TIMES_LONGER);
        }
        cpuSeconds += sample.usage().cpuSeconds();
        coreWaitSeconds += sample.usage().coreWaitSeconds();
        ioOperations += sample.usage().ioOperations();
        memory = Math.max(memory, sample.usage().memoryPerWorker());
    }

    /** The cores are an average over computing and waiting, which is all that the formula makes of those times. */
    Demand demand(double queue, int priority) {
        // Waiting for a core must not pass for the kind of waiting that makes room for more workers.
        double unhindered = Math.max(busySeconds - coreWaitSeconds, Math.min(busySeconds, cpuSeconds));
        Resources worker = unhindered == 0
                ? new Resources(0, memory, 0)
                : new Resources(cpuSeconds / unhindered, memory, ioOperations / busySeconds);
        return new Demand(worker, 1, 0, 0, queue, 0, priority);
    }
}
