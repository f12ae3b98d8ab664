/** The console's pages. They are static files, and all that they show comes from the public API. */
@NullMarked
package fogline.console;

import org.jspecify.annotations.NullMarked;
