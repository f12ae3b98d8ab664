package fogline.engine.runtime;

import fogline.engine.runtime.Run.Need;
import fogline.engine.share.Parts;
import org.jspecify.annotations.Nullable;

/** When and how a run comes to rest for a snapshot. The caller holds the scheduler's monitor. */
interface Standstill {
    static Standstill of(Scheduler scheduler, Wiring wiring, boolean live, @Nullable Ports ports) {
        Standstill alone = new OnDemand(scheduler, new Drain(scheduler, wiring.stages, live));
        return ports == null ? alone : new AtBarriers(scheduler, ports.barriers, wiring.parts, alone);
    }

    /** How long to wait for a need, if the next checkpoint is due by the clock in so many nanoseconds. */
    long patience(long nanos);

    /** What of the run's own need can be met now. */
    Need need(Need own);

    /** Whether a try would only hold the sources up. */
    boolean isHopeless();

    /**
     * Tells whether the run is at rest, and is to be saved. Its sources are paused.
     *
     * @param needed whether the run itself asks for a checkpoint
     */
    boolean await(boolean needed);

    void resume();

    /** For a whole flow in one process, which may rest whenever it is asked to. */
    record OnDemand(Scheduler scheduler, Drain drain) implements Standstill {
        @Override
        public long patience(long nanos) {
            return nanos;
        }

        @Override
        public Need need(Need own) {
            return own;
        }

        @Override
        public boolean isHopeless() {
            return drain.isHopeless();
        }

        @Override
        public boolean await(boolean needed) {
            // If this try fails, another is still owed.
            scheduler.noteProgress();
            return drain.await();
        }

        @Override
        public void resume() {}
    }

    /**
     * For a node's share, which rests only when a barrier comes.
     *
     * @param first for the checkpoint before the first record
     */
    record AtBarriers(
            Scheduler scheduler,
            Barriers barriers,
            @Nullable Parts others,
            Standstill first) implements Standstill {
        @Override
        public long patience(long nanos) {
            return Long.MAX_VALUE;
        }

        @Override
        public Need need(Need own) {
            if (own == Need.FINISH) {
                return own;
            }
            return !barriers.isDue() ? Need.NOTHING : own == Need.NOTHING ? Need.CHECKPOINT : own;
        }

        @Override
        public boolean isHopeless() {
            return !barriers.hasStarted() && first.isHopeless();
        }

        @Override
        public boolean await(boolean needed) {
            if (!barriers.hasStarted()) {
                return first.await(needed);
            }
            if (needed) {
                scheduler.noteProgress();
            }
            return barriers.await(others);
        }

        @Override
        public void resume() {
            barriers.resume();
        }
    }
}
