package fogline.api.option;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Collects mistakes, so that the user sees all of them at once. */
public final class Mistakes {
    private final List<Mistake> found = new ArrayList<>();
    private boolean failed;

    public void add(Place place, String message) {
        found.add(new Mistake(place, message));
        failed = true;
    }

    /** Runs a check. If it throws a {@link FlowException}, notes the mistakes and gives nothing. */
    public <T> Optional<T> attempt(Supplier<T> check) {
        try {
            return Optional.of(check.get());
        } catch (FlowException e) {
            found.addAll(e.mistakes());
            failed = true;
            return Optional.empty();
        }
    }

    /** Throws the mistakes so far, in the order of the file. */
    public void throwIfAny() {
        if (failed) {
            throw new FlowException(found.stream()
                    .distinct()
                    .sorted(Comparator.comparingInt((Mistake m) -> m.place().line())
                            .thenComparingInt(m -> m.place().column()))
                    .toList());
        }
    }
}
