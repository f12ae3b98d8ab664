/** The {@code read} and {@code write} steps: their options, and the connector and format that serve a URI. */
@NullMarked
package fogline.engine.endpoint;

import org.jspecify.annotations.NullMarked;
