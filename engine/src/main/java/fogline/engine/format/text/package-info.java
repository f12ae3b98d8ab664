/** Plain text, one record a line. */
@NullMarked
package fogline.engine.format.text;

import org.jspecify.annotations.NullMarked;
