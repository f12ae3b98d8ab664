/** Reads from and writes to MQTT brokers, in versions 3.1.1 and 5. */
@NullMarked
package fogline.connectors.mqtt;

import org.jspecify.annotations.NullMarked;
