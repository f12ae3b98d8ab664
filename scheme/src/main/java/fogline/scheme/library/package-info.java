/** The elements that schemes are made of, from data files. */
@NullMarked
package fogline.scheme.library;

import org.jspecify.annotations.NullMarked;
