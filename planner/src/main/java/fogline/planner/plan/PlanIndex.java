package fogline.planner.plan;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code deploy} needs of a {@link PlanFile}. */
public final class PlanIndex {
    /** One of its files, with the name and address of its site. */
    public record MicroFlow(Path file, String site, Optional<Scalar> address) {}

    private PlanIndex() {}

    /**
     * Gives nothing if the document is no plan.
     *
     * @throws FlowException if it is one that cannot be read
     */
    public static Optional<List<MicroFlow>> in(Setting document) {
        if (!(document instanceof Setting.Mapping plan)
                || plan.find("plan").isEmpty()
                || plan.find("steps").isPresent()) {
            return Optional.empty();
        }
        Scalar format = scalar(plan, "plan");
        if (!format.text().equals(Integer.toString(PlanFile.FORMAT))) {
            throw format.mistake("this plan has the format " + format + ", and this release reads " + PlanFile.FORMAT
                    + ". Plan again.");
        }
        Map<String, Scalar> addresses = new HashMap<>();
        for (Setting.Mapping site : list(plan, "sites")) {
            site.find("address")
                    .ifPresent(address -> addresses.put(scalar(site, "name").text(), Shapes.SCALAR.read(address)));
        }
        List<MicroFlow> flows = new ArrayList<>();
        for (Setting.Mapping flow : list(plan, "micro_flows")) {
            Scalar file = scalar(flow, "file");
            String site = scalar(flow, "site").text();
            flows.add(new MicroFlow(file.path(), site, Optional.ofNullable(addresses.get(site))));
        }
        return Optional.of(flows);
    }

    public static List<Setting.Mapping> list(Setting.Mapping parent, String key) {
        Setting list = required(parent, key);
        if (list instanceof Setting.Sequence items && !items.items().isEmpty()) {
            return items.items().stream().map(Shapes::mapping).toList();
        }
        throw list.mistake("\"" + key + "\" should be a list that is not empty. Plan again.");
    }

    public static Scalar scalar(Setting.Mapping parent, String key) {
        return Shapes.SCALAR.read(required(parent, key));
    }

    public static Setting required(Setting.Mapping parent, String key) {
        return parent.find(key).orElseThrow(() -> parent.mistake("\"" + key + "\" is missing here. Plan again."));
    }
}
