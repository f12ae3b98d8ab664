/** The TLS options that every connector shares. */
@NullMarked
package fogline.connectors.tls;

import org.jspecify.annotations.NullMarked;
