/** The command line of the benchmarks. */
@NullMarked
package fogline.bench;

import org.jspecify.annotations.NullMarked;
