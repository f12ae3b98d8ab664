/** What the generators of all languages share: filling templates, and code that knows which line of a scheme it came from. */
@NullMarked
package fogline.scheme.code;

import org.jspecify.annotations.NullMarked;
