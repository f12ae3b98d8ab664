/** What steps keep between records: tables of keys, and batches as bytes. */
@NullMarked
package fogline.engine.state;

import org.jspecify.annotations.NullMarked;
