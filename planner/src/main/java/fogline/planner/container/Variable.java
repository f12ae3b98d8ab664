package fogline.planner.container;

import fogline.api.option.Setting;
import fogline.planner.expand.SiteVariables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A variable that a micro-flow refers to. */
record Variable(String name, Optional<String> fallback) {

    /** Each once. One that lacks a default anywhere has none. */
    static List<Variable> in(Setting root) {
        Map<String, Variable> found = new LinkedHashMap<>();
        SiteVariables.references(root)
                .map(reference -> new Variable(reference.name(), reference.fallback()))
                .forEach(each -> found.merge(each.name, each, (first, next) -> next.isRequired() ? next : first));
        return List.copyOf(found.values());
    }

    boolean isRequired() {
        return fallback.isEmpty();
    }
}
