/** The {@code window} step: tumbling, sliding, session and count windows. */
@NullMarked
package fogline.engine.step.window;

import org.jspecify.annotations.NullMarked;
