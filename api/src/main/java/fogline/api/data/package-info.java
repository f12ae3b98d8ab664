/** Types, schemas, and the batches of columns in which records travel. */
@NullMarked
package fogline.api.data;

import org.jspecify.annotations.NullMarked;
