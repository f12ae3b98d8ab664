/** Files and the standard streams, as sources and sinks. */
@NullMarked
package fogline.engine.file;

import org.jspecify.annotations.NullMarked;
