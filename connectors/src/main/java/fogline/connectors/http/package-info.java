/** HTTP and WebSocket clients, and a server that takes POSTs. */
@NullMarked
package fogline.connectors.http;

import org.jspecify.annotations.NullMarked;
