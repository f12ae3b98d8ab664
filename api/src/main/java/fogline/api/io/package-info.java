/** The contracts of connectors, which reach data, and of formats, which turn bytes into records and back. */
@NullMarked
package fogline.api.io;

import org.jspecify.annotations.NullMarked;
