/**
 * The local host: runs a checked flow on the threads of one process.
 *
 * <p>{@link fogline.engine.runtime.Wiring} turns each step into stages, each a queue before some work. The {@link
 * fogline.engine.runtime.Scheduler} hands the work to threads, and {@link fogline.engine.runtime.Run} starts and ends it all.
 */
@NullMarked
package fogline.engine.runtime;

import org.jspecify.annotations.NullMarked;
