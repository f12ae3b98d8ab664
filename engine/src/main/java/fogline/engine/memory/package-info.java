/** Sources and sinks whose records stay in memory, for tests of flows. */
@NullMarked
package fogline.engine.memory;

import org.jspecify.annotations.NullMarked;
