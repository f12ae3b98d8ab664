package fogline.api.option;

import java.util.List;
import java.util.Optional;

/** A value in a flow file, with its place. */
public sealed interface Setting permits Scalar, Setting.Sequence, Setting.Mapping {
    Place place();

    /** A mistake in this value, to be thrown. */
    default FlowException mistake(String message) {
        return new FlowException(place(), message);
    }

    /** Those of a map. Any other value has none, so a flow with mistakes can be searched too. */
    default List<Named<Setting>> entries() {
        return List.of();
    }

    /** Those of a list, or else this value alone. */
    default List<Setting> items() {
        return List.of(this);
    }

    default Optional<Setting> find(String key) {
        return entries().stream()
                .filter(entry -> entry.name().equals(key))
                .findFirst()
                .map(Named::value);
    }

    /** A YAML list. */
    record Sequence(List<Setting> items, Place place) implements Setting {}

    /** A YAML map, in the order written. No key repeats. */
    record Mapping(List<Named<Setting>> entries, Place place) implements Setting {}
}
