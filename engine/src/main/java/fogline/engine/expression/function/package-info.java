/** The functions of expressions, each declared once with its signature, its help and its work on one row. */
@NullMarked
package fogline.engine.expression.function;

import org.jspecify.annotations.NullMarked;
