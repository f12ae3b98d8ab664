package fogline.planner.plan;

import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.engine.flow.FlowFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.expand.SiteVariables;
import fogline.planner.sites.Sites;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Planning logs in to no source or sink, but the check of a flow wants a value for every variable. */
final class UnusedPasswords {
    private static final String STAND_IN = "not-needed-to-plan";

    private UnusedPasswords() {}

    /** The given variables, and a stand-in for each that has no value and is only the password of sources and sinks. */
    static Map<String, String> addedTo(Map<String, String> given, FlowFile file, Sites sites) {
        Setting flow = YamlDocument.read(file.path(), file.text(), Variables.AS_TEXT, new Mistakes())
                .root();
        List<String> passwords = under(flow, Set.of("steps"))
                .flatMap(steps -> steps.entries().stream())
                .flatMap(step -> under(step.value(), Set.of("read", "write")))
                .flatMap(options -> under(options, Set.of("password")))
                .flatMap(SiteVariables::references)
                .filter(reference -> reference.fallback().isEmpty())
                .map(Variables.Reference::name)
                .toList();
        List<String> otherUses = new ArrayList<>(
                SiteVariables.references(flow).map(Variables.Reference::name).toList());
        passwords.forEach(otherUses::remove);
        Map<String, String> values = new HashMap<>(given);
        for (String name : passwords) {
            if (!otherUses.contains(name) && !sites.variables().contains(name) && System.getenv(name) == null) {
                values.putIfAbsent(name, STAND_IN);
            }
        }
        return values;
    }

    private static Stream<Setting> under(Setting setting, Set<String> keys) {
        return setting.entries().stream()
                .filter(entry -> keys.contains(entry.name()))
                .map(Named::value);
    }
}
