/** What a scheme means, apart from any language: the type of each value, and what each name refers to. */
@NullMarked
package fogline.scheme.meaning;

import org.jspecify.annotations.NullMarked;
