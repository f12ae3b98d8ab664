/** Sends bursts through mosquitto, and watches what subscribers make of them. */
@NullMarked
package fogline.bench.mqtt;

import org.jspecify.annotations.NullMarked;
