package fogline.connectors.http.retry;

import java.io.IOException;
import java.time.Duration;

/** A server has answered with a status that is no success. */
public final class ErrorStatus extends IOException {
    private final int status;
    private final Duration asked;

    /** @param asked how long the server wants to be left alone; zero if it does not say */
    public ErrorStatus(String why, int status, Duration asked) {
        super(why);
        this.status = status;
        this.asked = asked;
    }

    public Duration asked() {
        return asked;
    }

    boolean isRateLimit() {
        return status == 429;
    }

    public boolean isRefusal() {
        return status == 401 || status == 403;
    }
}
