/** Writes a scheme as Java. */
@NullMarked
package fogline.scheme.java;

import org.jspecify.annotations.NullMarked;
