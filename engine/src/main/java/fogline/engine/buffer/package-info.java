/** What network connectors share: a spool behind a source, an outbox before a sink, and the log on disk under both. */
@NullMarked
package fogline.engine.buffer;

import org.jspecify.annotations.NullMarked;
