package fogline.engine.worker;

import fogline.api.task.TaskFailure;

/** Counts attempts that have ended. Each is timed alone, without the record's earlier attempts and pauses. */
final class AttemptCounts {
    /** Those that succeeded, or failed for good. */
    long answered;

    double seconds;
    double squares;
    long overloaded;
    long timedOut;
    long failed;

    void answered(long nanos) {
        double taken = nanos / 1e9;
        answered++;
        seconds += taken;
        squares += taken * taken;
    }

    void failed(TaskFailure.Kind kind, long nanos) {
        switch (kind) {
            case PERMANENT -> answered(nanos);
            case PASSING -> failed++;
            case OVERLOADED -> overloaded++;
            case TIMED_OUT -> timedOut++;
        }
    }

    void add(AttemptCounts other) {
        answered += other.answered;
        seconds += other.seconds;
        squares += other.squares;
        overloaded += other.overloaded;
        timedOut += other.timedOut;
        failed += other.failed;
    }

    long all() {
        return answered + overloaded + timedOut + failed;
    }
}
