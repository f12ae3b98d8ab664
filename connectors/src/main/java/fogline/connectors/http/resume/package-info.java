/** Asks a server for what was missed while nobody was connected, and leaves out what it then sends twice. */
@NullMarked
package fogline.connectors.http.resume;

import org.jspecify.annotations.NullMarked;
