/** SQL aggregates: their declarations, their checks, and their running state for many groups at once. */
@NullMarked
package fogline.engine.aggregate;

import org.jspecify.annotations.NullMarked;
