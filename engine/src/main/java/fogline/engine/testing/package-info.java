/** Runs a flow's own tests, with sources and sinks whose records stay in memory. */
@NullMarked
package fogline.engine.testing;

import org.jspecify.annotations.NullMarked;
