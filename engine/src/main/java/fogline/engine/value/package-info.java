/** Single values to and from text: numbers, timestamps and JSON. */
@NullMarked
package fogline.engine.value;

import org.jspecify.annotations.NullMarked;
