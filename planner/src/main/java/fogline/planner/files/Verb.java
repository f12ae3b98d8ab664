package fogline.planner.files;

import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.endpoint.Rejects;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entry of a step, as it is written. The flow's {@code rejects} count as a step that writes. */
public record Verb(String step, String name, Setting options) {
    private static final List<String> WITH_URI = List.of("read", "write", "lookup", "query");

    /** Takes a flow's settings, which need not be valid. */
    public static List<Verb> in(Setting flow) {
        List<Verb> verbs = new ArrayList<>();
        for (Named<Setting> top : flow.entries()) {
            if (top.name().equals(Rejects.NAME)) {
                verbs.add(new Verb(Rejects.NAME, "write", top.value()));
            } else if (top.name().equals("steps")) {
                for (Named<Setting> step : top.value().entries()) {
                    step.value().entries().forEach(verb -> verbs.add(new Verb(step.name(), verb.name(), verb.value())));
                }
            }
        }
        return verbs;
    }

    /** Of a verb that reads or writes records. */
    public Optional<Scalar> uri() {
        return WITH_URI.contains(name) ? mainValue("uri").stream().findFirst() : Optional.empty();
    }

    /** The program of an {@code exec}, and its arguments. */
    public List<Scalar> command() {
        return name.equals("exec") ? mainValue("command") : List.of();
    }

    /** An option's single values. */
    public List<Scalar> values(String option) {
        return options.find(option).map(Verb::scalars).orElse(List.of());
    }

    public boolean isEndpoint() {
        return name.equals("read") || name.equals("write");
    }

    public boolean isLink() {
        return options.find("link").isPresent();
    }

    /** Of the option that may stand alone. */
    private List<Scalar> mainValue(String option) {
        return options instanceof Setting.Mapping ? values(option) : scalars(options);
    }

    private static List<Scalar> scalars(Setting setting) {
        return setting.items().stream()
                .filter(Scalar.class::isInstance)
                .map(Scalar.class::cast)
                .toList();
    }
}
