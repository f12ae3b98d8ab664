/** Steps that follow each key's records over time. */
@NullMarked
package fogline.engine.step.keyed;

import org.jspecify.annotations.NullMarked;
