/** The step that sends a request for each record, and keeps the reply. */
@NullMarked
package fogline.connectors.http.call;

import org.jspecify.annotations.NullMarked;
