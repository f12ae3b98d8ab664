/** From the text of an expression to its tree. */
@NullMarked
package fogline.engine.expression.syntax;

import org.jspecify.annotations.NullMarked;
