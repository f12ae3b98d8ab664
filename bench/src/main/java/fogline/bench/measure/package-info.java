/** Runs engines side by side, times them and checks what they write. */
@NullMarked
package fogline.bench.measure;

import org.jspecify.annotations.NullMarked;
