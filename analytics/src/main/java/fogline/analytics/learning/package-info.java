/** Makes a model from labelled texts. */
@NullMarked
package fogline.analytics.learning;

import org.jspecify.annotations.NullMarked;
