/** The reference page and the editor schema, made from the declarations that the checks use. */
@NullMarked
package fogline.engine.reference;

import org.jspecify.annotations.NullMarked;
