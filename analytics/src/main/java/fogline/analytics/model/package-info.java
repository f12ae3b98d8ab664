/** A linear model that labels texts, and its file. */
@NullMarked
package fogline.analytics.model;

import org.jspecify.annotations.NullMarked;
