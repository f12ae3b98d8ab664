/** Text that people write and read: small files and places in them, typeset characters, counts and lists. */
@NullMarked
package fogline.engine.text;

import org.jspecify.annotations.NullMarked;
