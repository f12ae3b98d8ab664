/** The contract between a step and whichever host runs it. */
@NullMarked
package fogline.api.step;

import org.jspecify.annotations.NullMarked;
