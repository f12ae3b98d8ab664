package fogline.engine.usage;

/**
 * What one pool has used since the last look.
 *
 * @param coreWaitSeconds in which its workers could have run, and had no core
 * @param heapPerWorker in bytes, at most
 * @param programPerWorker in bytes: the most that a program has held lately
 */
public record Use(
        double cpuSeconds,
        double coreWaitSeconds,
        double ioOperations,
        double heapPerWorker,
        double programPerWorker) {}
