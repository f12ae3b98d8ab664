/** The {@code scheme} step: a stream step's class, and a generated driver that feeds it from columns. */
@NullMarked
package fogline.scheme.step;

import org.jspecify.annotations.NullMarked;
