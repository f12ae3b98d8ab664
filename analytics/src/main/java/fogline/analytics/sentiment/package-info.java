/** The {@code sentiment} step, and its built-in model. */
@NullMarked
package fogline.analytics.sentiment;

import org.jspecify.annotations.NullMarked;
