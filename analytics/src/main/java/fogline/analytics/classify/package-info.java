/** The {@code classify} step. */
@NullMarked
package fogline.analytics.classify;

import org.jspecify.annotations.NullMarked;
