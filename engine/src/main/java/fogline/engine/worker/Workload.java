package fogline.engine.worker;

/**
 * A pool's work at one moment.
 *
 * @param ready records that wait only for a worker
 * @param paused records between two attempts
 * @param busyNanos the time that all workers have spent in attempts since the pool opened
 * @param held whether the other side has asked for a pause
 * @param ended the attempts since the last look
 */
record Workload(long ready, int paused, int running, long busyNanos, boolean held, AttemptCounts ended) {}
