/** Builds a scheme from the top down, by filling its holes with what fits. */
@NullMarked
package fogline.scheme.construct;

import org.jspecify.annotations.NullMarked;
