/** How each engine under test is started. */
@NullMarked
package fogline.bench.engine;

import org.jspecify.annotations.NullMarked;
