package fogline.cluster.draft;

import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.cluster.message.Refused;
import fogline.cluster.view.StepOutline;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.yaml.YamlText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A step as the fields of a form, and back. */
public record StepForm(List<Verbs.Field> options, Map<String, String> values, List<String> from) {
    static StepForm of(StepOutline step, List<String> from, Verbs.Verb verb, Declaration declaration) {
        Map<String, String> values = new LinkedHashMap<>();
        settings(step, declaration).forEach((option, value) -> values.put(option, text(value, option, verb)));
        return new StepForm(verb.options(), values, from);
    }

    /** By option, whether it stands under the verb or beside it. */
    static Map<String, Setting> settings(StepOutline step, Declaration declaration) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        Named<Setting> written = step.verb().orElseThrow();
        if (declaration.form() != Declaration.Form.VALUE && written.value() instanceof Setting.Mapping map) {
            map.entries().forEach(entry -> settings.put(entry.name(), entry.value()));
        } else if (!declaration.options().isEmpty()) {
            settings.put(declaration.options().get(0).name(), written.value());
        }
        step.body().entries().stream()
                .filter(entry ->
                        !entry.name().equals(written.name()) && !entry.name().equals("from"))
                .forEach(entry -> settings.put(entry.name(), entry.value()));
        return settings;
    }

    /** What stands under the step's name, but for {@code from}. A value that has not changed is written as {@code before}. */
    static Map<String, Object> body(
            Map<String, String> values, Map<String, Setting> before, Verbs.Verb verb, Declaration declaration) {
        Map<String, Object> own = new LinkedHashMap<>();
        Map<String, Object> beside = new LinkedHashMap<>();
        List<String> order = List.copyOf(before.keySet());
        List<Verbs.Field> fields = verb.options().stream()
                .sorted(Comparator.comparing(
                        field -> order.contains(field.name()) ? order.indexOf(field.name()) : order.size()))
                .toList();
        for (Verbs.Field field : fields) {
            String value = values.getOrDefault(field.name(), "");
            Setting old = before.get(field.name());
            Map<String, Object> options = field.beside() ? beside : own;
            if (old != null && text(old, field.name(), verb).equals(value)) {
                options.put(field.name(), old);
            } else if (!value.isBlank()) {
                options.put(field.name(), field.structured() ? parsed(value, field.name()) : plain(value.strip()));
            }
        }
        // A mistyped option has no field in the form, and stays for the check to point at.
        before.forEach((option, old) -> {
            if (fields.stream().noneMatch(field -> field.name().equals(option))) {
                own.put(option, old);
            }
        });
        Object first = declaration.options().isEmpty()
                ? null
                : own.get(declaration.options().get(0).name());
        boolean standsAlone = declaration.form() == Declaration.Form.VALUE
                || (declaration.form() == Declaration.Form.MAP_OR_VALUE
                        && own.size() == 1
                        && !(first instanceof Setting.Mapping));
        Map<String, Object> body = YamlText.map(verb.name(), standsAlone && first != null ? first : own);
        body.putAll(beside);
        return body;
    }

    private static String text(Setting value, String option, Verbs.Verb verb) {
        boolean structured =
                verb.options().stream().anyMatch(field -> field.name().equals(option) && field.structured());
        return value instanceof Scalar scalar && !structured
                ? scalar.written()
                : YamlText.flow(value).replaceFirst("^([^\\n]*)\\n$", "$1");
    }

    private static Setting parsed(String yaml, String option) {
        try {
            Mistakes mistakes = new Mistakes();
            Setting root = YamlDocument.read(Path.of(option), yaml, Variables.AS_TEXT, mistakes)
                    .root();
            mistakes.throwIfAny();
            return root;
        } catch (FlowException e) {
            throw Refused.invalid("in " + option + ": " + e.mistakes().get(0).message());
        }
    }

    /** The writer adds quotes where YAML needs them. */
    private static Scalar plain(String text) {
        return new Scalar(text, text, true, Path.of(""), new Place("", 1, 1, 1));
    }
}
