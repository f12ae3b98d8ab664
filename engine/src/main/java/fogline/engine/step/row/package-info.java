/** The steps that handle each record on its own. */
@NullMarked
package fogline.engine.step.row;

import org.jspecify.annotations.NullMarked;
