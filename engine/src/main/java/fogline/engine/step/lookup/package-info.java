/** Enriches records from a table. */
@NullMarked
package fogline.engine.step.lookup;

import org.jspecify.annotations.NullMarked;
