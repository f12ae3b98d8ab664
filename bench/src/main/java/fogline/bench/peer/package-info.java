/** The workloads on other engines. Each peer is a program of its own, written for speed. */
@NullMarked
package fogline.bench.peer;

import org.jspecify.annotations.NullMarked;
