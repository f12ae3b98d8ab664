/** Fills a spool from a server: by polling, or from events, lines or a WebSocket. */
@NullMarked
package fogline.connectors.http.feed;

import org.jspecify.annotations.NullMarked;
