/** From a flow file to a checked graph of steps. Nothing here opens a source or a sink. */
@NullMarked
package fogline.engine.flow;

import org.jspecify.annotations.NullMarked;
