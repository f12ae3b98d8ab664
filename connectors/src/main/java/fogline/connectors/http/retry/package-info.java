/** How long a source waits before it connects again, by the kind of failure, and when it gives up. */
@NullMarked
package fogline.connectors.http.retry;

import org.jspecify.annotations.NullMarked;
