/** A local server that sends posts as fast as a flow takes them. */
@NullMarked
package fogline.bench.feed;

import org.jspecify.annotations.NullMarked;
