package fogline.api.io;

import java.io.IOException;

/** What was stored no longer fits the flow or the world. The message says why; the host adds the ways out. */
public final class CannotResume extends IOException {
    public CannotResume(String message) {
        super(message);
    }
}
