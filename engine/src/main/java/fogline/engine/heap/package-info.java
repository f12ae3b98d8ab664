/** Ends the run whose state outgrows the heap, while there is still room for all else in the process. */
@NullMarked
package fogline.engine.heap;

import org.jspecify.annotations.NullMarked;
