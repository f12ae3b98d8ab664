package fogline.api.io;

import java.io.IOException;

/** A checked sink. */
public interface SinkPlan {
    /** Refuses a run that would harm what is there already. Every sink is asked before any is opened. */
    default void verify(WriteContext context) throws IOException {}

    Sink open(WriteContext context) throws IOException;
}
