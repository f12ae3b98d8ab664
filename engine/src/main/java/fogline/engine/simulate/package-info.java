/** Made-up sensor readings, for trying a flow out. */
@NullMarked
package fogline.engine.simulate;

import org.jspecify.annotations.NullMarked;
