/** Options, declared once. Parsing, checks, the reference and the editor schema all come from the declaration. */
@NullMarked
package fogline.api.option;

import org.jspecify.annotations.NullMarked;
