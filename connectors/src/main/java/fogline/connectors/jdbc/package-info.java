/** Tables in PostgreSQL and SQLite as sinks, and the {@code query} step. */
@NullMarked
package fogline.connectors.jdbc;

import org.jspecify.annotations.NullMarked;
