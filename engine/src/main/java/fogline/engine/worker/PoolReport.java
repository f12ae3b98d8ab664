package fogline.engine.worker;

import fogline.engine.sizing.Decision;
import fogline.engine.sizing.Reason;
import fogline.engine.usage.Use;
import java.util.Map;

/**
 * How a pool stands, after its latest sample.
 *
 * @param ready records that wait only for a worker
 * @param paused records between two attempts
 * @param decisions how often each reason has brought a decision
 * @param bytesPerWorker of heap and programs together
 */
public record PoolReport(
        PoolName name,
        Staffing staffing,
        Decision decision,
        Map<Reason, Long> decisions,
        long ready,
        int paused,
        int running,
        double bytesPerWorker,
        Totals totals) {

    /** Sums since the pool opened. {@code answerSeconds} is the time of the answered attempts. */
    public record Totals(
            long answered,
            long overloaded,
            long timedOut,
            long failed,
            double answerSeconds,
            double busySeconds,
            double cpuSeconds,
            double coreWaitSeconds,
            double ioOperations) {
        public static final Totals NONE = new Totals(0, 0, 0, 0, 0, 0, 0, 0, 0);

        Totals plus(AttemptCounts ended, double busy, Use use) {
            return new Totals(
                    answered + ended.answered,
                    overloaded + ended.overloaded,
                    timedOut + ended.timedOut,
                    failed + ended.failed,
                    answerSeconds + ended.seconds,
                    busySeconds + busy,
                    cpuSeconds + use.cpuSeconds(),
                    coreWaitSeconds + use.coreWaitSeconds(),
                    ioOperations + use.ioOperations());
        }
    }
}
