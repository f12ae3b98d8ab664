package fogline.cluster.view;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.flow.WrittenStep;
import fogline.engine.yaml.Passwords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be told of a step from its text alone, which may have mistakes. */
public record StepOutline(Scalar name, Setting.Mapping body) {
    private static final int LONGEST_SUMMARY = 120;

    /** Those of a flow's document, in the order written. */
    public static List<StepOutline> in(Setting flow) {
        return flow.find("steps").stream()
                .flatMap(steps -> steps.entries().stream())
                .map(step -> new StepOutline(
                        step.key(),
                        step.value() instanceof Setting.Mapping map
                                ? map
                                : new Setting.Mapping(List.of(), step.key().place())))
                .toList();
    }

    public Optional<Named<Setting>> verb() {
        return WrittenStep.findVerb(body);
    }

    public String verbName() {
        return verb().map(Named::name).orElse("");
    }

    public static String kindOf(String verb) {
        return WrittenStep.isSource(verb) ? "source" : verb.equals("write") ? "sink" : "step";
    }

    /** The single values under a key beside the verb, as they are written. */
    public List<String> beside(String key) {
        return body.find(key).stream()
                .flatMap(value -> value.items().stream())
                .flatMap(value -> value instanceof Scalar scalar ? Stream.of(scalar.written()) : Stream.of())
                .toList();
    }

    List<String> branches() {
        return verbName().equals("route")
                ? verb().orElseThrow().value().entries().stream()
                        .map(Named::name)
                        .toList()
                : List.of();
    }

    String summary() {
        Setting options = verb().map(Named::value).orElse(body);
        Setting main = options.find("uri").or(() -> options.find("url")).orElse(options);
        String text = Passwords.masked(flat(main, Passwords.placedIn(body))).replaceAll("\\s+", " ");
        return text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY) + "…" : text;
    }

    private static String flat(Setting setting, List<Scalar> passwords) {
        if (setting instanceof Setting.Mapping map) {
            return map.entries().stream()
                    .map(entry -> entry.name() + ": " + flat(entry.value(), passwords))
                    .collect(Collectors.joining(", "));
        } else if (setting instanceof Setting.Sequence list) {
            return list.items().stream().map(item -> flat(item, passwords)).collect(Collectors.joining(" "));
        }
        Scalar scalar = (Scalar) setting;
        return passwords.contains(scalar) ? "****" : scalar.written();
    }
}
