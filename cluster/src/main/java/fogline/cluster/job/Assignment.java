package fogline.cluster.job;

import fogline.engine.checkpoint.Home;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.flow.Flow;
import fogline.engine.state.Counts;
import java.io.Closeable;

/** A flow as one node runs it, until its job ends or restarts. */
public interface Assignment extends Closeable {
    /** Its state folder is the real one on the home, and a scratch folder elsewhere. */
    Flow flow();

    Endpoints endpoints();

    RunSettings settings();

    /** Asked for on the home alone. Entering it may wait, and gives up on an interrupt. */
    Home home();

    /** Whether another home has taken the flow over, so that whatever went wrong here is no failure. */
    default boolean isDisplaced() {
        return false;
    }

    void notice(String line);

    /** Hides the flow's secrets in a message. */
    default String masked(String text) {
        return text;
    }

    /** On the home: the first checkpoint is stored, so {@code fresh} and {@code forget} are spent. */
    void started();

    /** On the home, once it has left the state folder. */
    void finished(Counts counts);

    /** On the node where a step could not go on. The job ends. */
    void failed(String message);
}
