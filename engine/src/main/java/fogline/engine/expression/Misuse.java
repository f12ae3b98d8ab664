package fogline.engine.expression;

import fogline.engine.value.BadValue;
import org.jspecify.annotations.Nullable;

/** An operator or function applied to what it cannot take. The compiler adds the place. */
final class Misuse extends RuntimeException {
    private final @Nullable Expression culprit;

    Misuse(String message) {
        this(null, message);
    }

    Misuse(@Nullable Expression culprit, String message) {
        super(message, null, false, false);
        this.culprit = culprit;
    }

    static Misuse of(Expression culprit, BadValue value) {
        return new Misuse(culprit, value.reason() + ".");
    }

    /** Whether this argument is the one at fault. */
    boolean blames(Expression argument) {
        return culprit == argument;
    }
}
