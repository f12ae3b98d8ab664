/** SQL expressions, typed before the run and evaluated over columns. */
@NullMarked
package fogline.engine.expression;

import org.jspecify.annotations.NullMarked;
