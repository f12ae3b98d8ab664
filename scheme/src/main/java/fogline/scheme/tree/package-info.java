/** A scheme as a tree. */
@NullMarked
package fogline.scheme.tree;

import org.jspecify.annotations.NullMarked;
