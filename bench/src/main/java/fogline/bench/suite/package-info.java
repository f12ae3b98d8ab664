/** The questions that the benchmarks answer, one to a file. */
@NullMarked
package fogline.bench.suite;

import org.jspecify.annotations.NullMarked;
