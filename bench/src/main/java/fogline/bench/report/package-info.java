/** Turns results into Markdown. */
@NullMarked
package fogline.bench.report;

import org.jspecify.annotations.NullMarked;
