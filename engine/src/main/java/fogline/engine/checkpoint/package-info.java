/** Runs that outlast their process: when checkpoints are taken, where they are kept, and when one may be resumed. */
@NullMarked
package fogline.engine.checkpoint;

import org.jspecify.annotations.NullMarked;
