/** The {@code fogline} command. Results go to standard output, and all else to standard error. */
@NullMarked
package fogline.cli;

import org.jspecify.annotations.NullMarked;
