/** From a scheme's file to code that runs. Whatever a compiler or the running code reports is told at the scheme's own line. */
@NullMarked
package fogline.scheme.compile;

import org.jspecify.annotations.NullMarked;
