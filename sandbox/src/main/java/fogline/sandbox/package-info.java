/** Real brokers that run in this process and listen on loopback only. */
@NullMarked
package fogline.sandbox;

import org.jspecify.annotations.NullMarked;
