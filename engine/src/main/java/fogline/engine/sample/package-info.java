/** Looks at a sample of data and sketches a flow that reads it. */
@NullMarked
package fogline.engine.sample;

import org.jspecify.annotations.NullMarked;
