package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.CannotResume;
import fogline.engine.endpoint.Masker;
import fogline.engine.file.FileErrors;
import fogline.engine.heap.OutOfHeap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;

/** Why a run could not go on. */
public final class RunFailure extends RuntimeException {
    /** For a failure in the host's own work. */
    static final String NO_STEP = "";

    private final String step;
    private final transient UnaryOperator<String> masking;

    RunFailure(String step, Throwable cause) {
        this(step, cause, UnaryOperator.identity());
    }

    private RunFailure(String step, Throwable cause, UnaryOperator<String> masking) {
        super(
                "step \"" + step + "\": " + masking.apply(String.valueOf(cause.getMessage())),
                cause instanceof UncheckedIOException io ? io.getCause() : cause);
        this.step = step;
        this.masking = masking;
    }

    /** The same failure, told without a flow's secrets. */
    RunFailure masked(Masker masker) {
        return new RunFailure(step, requireNonNull(getCause()), masker::message);
    }

    /** Whatever has ended a run or a command, for the user. */
    public static String describe(Throwable error) {
        if (error instanceof RunFailure failure) {
            String why = failure.masking.apply(describe(requireNonNull(failure.getCause())));
            return failure.step().equals(NO_STEP) ? why : "step \"" + failure.step() + "\" failed: " + why;
        }
        if (error instanceof CannotResume) {
            return "cannot resume: " + error.getMessage() + ".\nTo start over instead, pass --fresh.";
        }
        if (error instanceof IOException io) {
            return FileErrors.describe(io);
        }
        if (error instanceof OutOfMemoryError) {
            return OutOfHeap.unexplained();
        }
        if (error instanceof OutOfHeap) {
            return requireNonNull(error.getMessage());
        }
        StackTraceElement[] trace = error.getStackTrace();
        return "a fault in Fogline itself: " + error + (trace.length > 0 ? ", at " + trace[0] : "");
    }

    public String step() {
        return step;
    }
}
