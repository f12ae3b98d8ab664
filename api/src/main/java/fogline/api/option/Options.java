package fogline.api.option;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The options that a user wrote, read by their {@link Declaration}.
 *
 * <p>Asking for one whose mistake was reported throws {@link FlowException#alreadyReported}, so that one slip draws one
 * message.
 */
public final class Options {
    private final Place place;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();

    Options(Place place) {
        this.place = place;
    }

    /** The value of an option that is required or has a default. */
    public <T> T get(Option<T> option) {
        return find(option).orElseThrow();
    }

    @SuppressWarnings("unchecked") // The option's own shape made the value.
    public <T> Optional<T> find(Option<T> option) {
        if (has(option)) {
            Object value = values.get(option.name());
            if (value == null) {
                throw FlowException.alreadyReported();
            }
            return Optional.of((T) value);
        }
        return Optional.ofNullable(option.fallback())
                .map(text -> option.shape().read(new Scalar(text, text, false, Path.of(""), place)));
    }

    /** Whether the user wrote this option. */
    public boolean has(Option<?> option) {
        return places.containsKey(option.name());
    }

    /** Where the options start. */
    public Place place() {
        return place;
    }

    /** Where this option's value is, or else where the options start. */
    public Place place(Option<?> option) {
        return places.getOrDefault(option.name(), place);
    }

    void read(Option<?> option, Setting setting, Mistakes mistakes) {
        places.put(option.name(), setting.place());
        mistakes.attempt(() -> option.shape().read(setting)).ifPresent(value -> values.put(option.name(), value));
    }

    void markFaulty(Option<?> option) {
        places.putIfAbsent(option.name(), place);
    }
}
