/** The work of {@code train} around the learning itself: reading labelled files, holding rows out, and the report. */
@NullMarked
package fogline.analytics.labelled;

import org.jspecify.annotations.NullMarked;
