/** Writes a scheme as a C++17 header that means what its Java does. */
@NullMarked
package fogline.scheme.cpp;

import org.jspecify.annotations.NullMarked;
