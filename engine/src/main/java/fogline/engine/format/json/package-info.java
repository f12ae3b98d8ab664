/** The formats {@code jsonl} and {@code json}. Reading finds where the declared values lie, then converts only those. */
@NullMarked
package fogline.engine.format.json;

import org.jspecify.annotations.NullMarked;
