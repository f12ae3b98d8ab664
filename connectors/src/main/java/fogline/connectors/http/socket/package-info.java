/**
 * A WebSocket client (RFC 6455) that reads on its caller's thread and gives bytes. The JDK's client turns each text into
 * characters and passes it between threads, which costs more than all else in a busy source. Netty's and Java-WebSocket's
 * hold a frame whole, so they cannot pass over one that is too long and go on.
 */
@NullMarked
package fogline.connectors.http.socket;

import org.jspecify.annotations.NullMarked;
