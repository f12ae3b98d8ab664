package fogline.engine.flow;

import java.util.Optional;
import java.util.Set;

/**
 * A name in {@code from}, taken apart.
 *
 * @param branch empty if the name is a whole step's
 */
public record InputName(String step, Optional<String> branch) {
    /** The longest name of a step wins, since that may hold dots too. */
    public static Optional<InputName> resolve(String name, Set<String> steps) {
        if (steps.contains(name)) {
            return Optional.of(new InputName(name, Optional.empty()));
        }
        for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
            if (steps.contains(name.substring(0, dot))) {
                return Optional.of(new InputName(name.substring(0, dot), Optional.of(name.substring(dot + 1))));
            }
        }
        return Optional.empty();
    }
}
