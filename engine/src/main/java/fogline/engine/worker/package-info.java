/** Each slow step's pool of workers, with its time-outs and retries, and the one owner that sizes them all. */
@NullMarked
package fogline.engine.worker;

import org.jspecify.annotations.NullMarked;
