/** Posts and labelled texts, and the measuring of the sentiment models on them. */
@NullMarked
package fogline.bench.sentiment;

import org.jspecify.annotations.NullMarked;
