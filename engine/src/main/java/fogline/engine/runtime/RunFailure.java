package fogline.engine.runtime;

import java.io.UncheckedIOException;

/** Why a run could not go on. */
public final class RunFailure extends RuntimeException {
    private final String step;

    RunFailure(String step, Throwable cause) {
        super(
                "step \"" + step + "\": " + cause.getMessage(),
                cause instanceof UncheckedIOException io ? io.getCause() : cause);
        this.step = step;
    }

    public String step() {
        return step;
    }
}
