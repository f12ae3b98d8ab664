/** A server to call, with its credentials, and the client that calls it. */
@NullMarked
package fogline.connectors.http.client;

import org.jspecify.annotations.NullMarked;
