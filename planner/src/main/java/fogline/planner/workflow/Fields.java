package fogline.planner.workflow;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A YAML or JSON map of a workflow file. A null is a missing value, and a key that nobody asks for is ignored. */
record Fields(Setting.Mapping mapping) {
    static Fields of(Setting setting) {
        Setting.Mapping mapping = Shapes.mapping(setting);
        if (mapping.find("<<").isPresent()) {
            throw mapping.mistake("YAML 1.2 has no merge key \"<<\". Write the keys out.");
        }
        return new Fields(mapping);
    }

    boolean has(String key) {
        return mapping.find(key).isPresent();
    }

    Optional<Scalar> find(String key) {
        return setting(key)
                .map(Shapes.SCALAR::read)
                .filter(value -> !value.text().isBlank());
    }

    /** @param owner what this map is, as the subject of a sentence */
    Scalar get(String key, String owner) {
        return find(key).orElseThrow(() -> mapping.mistake(owner + " needs a value for \"" + key + "\"."));
    }

    /** The empty string if it is missing. */
    String text(String key) {
        return find(key).map(Scalar::text).orElse("");
    }

    /** Empty if it is missing. */
    Fields map(String key) {
        return of(setting(key).orElseGet(() -> new Setting.Mapping(List.of(), mapping.place())));
    }

    List<Fields> maps(String key) {
        return items(key).map(Fields::of).toList();
    }

    List<Scalar> values(String key) {
        return items(key).map(Shapes.SCALAR::read).toList();
    }

    /** A map of names to single values. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Named<Setting> entry : mapping.entries()) {
            texts.put(entry.name(), isNull(entry.value()) ? "" : Shapes.TEXT.read(entry.value()));
        }
        return texts;
    }

    private Stream<Setting> items(String key) {
        return setting(key).stream().flatMap(value -> value.items().stream());
    }

    private Optional<Setting> setting(String key) {
        return mapping.find(key).filter(value -> !isNull(value));
    }

    private static boolean isNull(Setting value) {
        return value instanceof Scalar scalar && scalar.isNull();
    }
}
