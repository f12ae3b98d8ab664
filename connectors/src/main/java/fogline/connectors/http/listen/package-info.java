/** The source that takes what others post, and the parts that every server of Fogline shares. */
@NullMarked
package fogline.connectors.http.listen;

import org.jspecify.annotations.NullMarked;
