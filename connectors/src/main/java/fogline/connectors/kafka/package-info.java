/** Reads and writes Kafka topics, exactly once. */
@NullMarked
package fogline.connectors.kafka;

import org.jspecify.annotations.NullMarked;
