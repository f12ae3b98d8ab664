/** Steps that make one stream of several, with a result that does not depend on which input is faster. */
@NullMarked
package fogline.engine.step.combine;

import org.jspecify.annotations.NullMarked;
