/** Connectors to brokers, servers and databases, one package each. */
@NullMarked
package fogline.connectors;

import org.jspecify.annotations.NullMarked;
