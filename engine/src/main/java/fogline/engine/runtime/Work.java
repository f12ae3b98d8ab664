package fogline.engine.runtime;

import fogline.api.step.StateWriter;
import fogline.engine.state.StepState;
import java.io.IOException;

/** What a stage does with each event. */
interface Work {
    void handle(int input, Event event, Emitter output) throws IOException;

    /** Work that remembers something, and so takes part in snapshots. */
    interface Saving extends Work {
        long[] watermarks();

        void save(StateWriter writer);

        void restore(StepState state);
    }
}
