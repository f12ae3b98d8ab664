package fogline.api.option;

import fogline.api.data.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a step, connector or format is called and which options it takes.
 *
 * @param help whole sentences for the reference, in Markdown. The first is the summary
 * @param example YAML for the reference
 */
public record Declaration(String name, String help, String example, Form form, List<Option<?>> options) {
    public static final Comparator<Declaration> BY_NAME = Comparator.comparing(Declaration::name);

    /** How the options are written. */
    public enum Form {
        /** As a map. */
        MAP,
        /** There is one option, and its value stands alone: {@code filter: temp > 60}. */
        VALUE,
        /** As a map, or as the first option's value alone: {@code read: data.csv}. */
        MAP_OR_VALUE
    }

    public static Declaration of(String name, String help) {
        return new Declaration(name, help, "", Form.MAP, List.of());
    }

    public Declaration withExample(String yaml) {
        return new Declaration(name, help, yaml, form, options);
    }

    public Declaration takes(Option<?>... more) {
        return takes(List.of(more));
    }

    public Declaration takes(List<Option<?>> more) {
        List<Option<?>> all = new ArrayList<>(options);
        all.addAll(more);
        return new Declaration(name, help, example, form, List.copyOf(all));
    }

    public Declaration written(Form other) {
        return new Declaration(name, help, example, other, options);
    }

    /** Reads what a user wrote, and notes every mistake in it. */
    public Options read(Setting setting, Mistakes mistakes) {
        Options read = new Options(setting.place());
        if (standsAlone(setting)) {
            read.read(options.get(0), setting, mistakes);
        } else {
            mistakes.attempt(() -> Shapes.mapping(setting))
                    .ifPresentOrElse(
                            map -> map.entries().forEach(entry -> readEntry(entry, read, mistakes)),
                            () -> options.forEach(read::markFaulty));
        }
        for (Option<?> option : options) {
            if (option.required() && !read.has(option)) {
                mistakes.add(setting.place(), name + " needs \"" + option.name() + "\". " + option.help());
                read.markFaulty(option);
            }
        }
        return read;
    }

    /** The values that name files which must go wherever the flow goes. The setting need not be valid. */
    public List<Scalar> filesIn(Setting setting) {
        return standsAlone(setting)
                ? options.get(0).shape().files().apply(setting)
                : options.stream()
                        .flatMap(option ->
                                setting.find(option.name()).map(option.shape().files()).orElse(List.of()).stream())
                        .distinct()
                        .toList();
    }

    /** The JSON Schema of what {@link #read} accepts. */
    public Map<String, Object> schema() {
        if (form == Form.VALUE) {
            return options.get(0).shape().schema().get();
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        for (Option<?> option : options) {
            Map<String, Object> property = new TreeMap<>(option.shape().schema().get());
            property.put("description", option.help());
            properties.put(option.name(), property);
        }
        List<String> required =
                options.stream().filter(Option::required).map(Option::name).toList();
        Object type = required.isEmpty() ? List.of("object", "null") : "object";
        Map<String, Object> map =
                Map.of("type", type, "properties", properties, "required", required, "additionalProperties", false);
        return form == Form.MAP
                ? map
                : Shapes.anyOf(map, options.get(0).shape().schema().get());
    }

    private boolean standsAlone(Setting setting) {
        return form == Form.VALUE || (form == Form.MAP_OR_VALUE && !(setting instanceof Setting.Mapping));
    }

    private void readEntry(Named<Setting> entry, Options read, Mistakes mistakes) {
        List<String> names = options.stream().map(Option::name).toList();
        int index = names.indexOf(entry.name());
        if (index >= 0) {
            read.read(options.get(index), entry.value(), mistakes);
            return;
        }
        boolean cutAtComma = entry.value() instanceof Scalar value
                && value.plain()
                && value.written().isEmpty();
        Optional<String> nearest = Names.nearest(entry.name(), names);
        String hint = cutAtComma && nearest.isEmpty()
                ? "If it belongs to the value before the comma, put that value in [ ] for a list, or add quotes."
                : Names.hint(entry.name(), names);
        mistakes.add(entry.key().place(), name + " has no option " + entry.key() + ". " + hint);
        nearest.ifPresent(meant -> read.markFaulty(options.get(names.indexOf(meant))));
    }
}
