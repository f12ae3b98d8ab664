/** From a scheme's text to its tree, and back. */
@NullMarked
package fogline.scheme.syntax;

import org.jspecify.annotations.NullMarked;
