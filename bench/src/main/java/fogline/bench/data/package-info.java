/** The jobs that every engine does, and the seeded events it does them on. */
@NullMarked
package fogline.bench.data;

import org.jspecify.annotations.NullMarked;
