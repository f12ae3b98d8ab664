/** The {@code avro} format. Records are read by way of JSON, so that fields, paths and rejects work as they do there. */
@NullMarked
package fogline.connectors.avro;

import org.jspecify.annotations.NullMarked;
