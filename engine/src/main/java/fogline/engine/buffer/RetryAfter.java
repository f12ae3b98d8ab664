package fogline.engine.buffer;

import java.io.IOException;
import java.time.Duration;

/** The other side has asked to be left alone for a while. */
public final class RetryAfter extends IOException {
    private final Duration pause;

    public RetryAfter(String why, Duration pause) {
        super(why);
        this.pause = pause;
    }

    public Duration pause() {
        return pause;
    }
}
