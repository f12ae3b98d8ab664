package fogline.engine.step.row;

import fogline.api.data.Schema;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Through computed fields, a value stays in those that are left alone, and in those that merely copy them. */
record CopiedFields(List<Named<Scalar>> computed) implements Lineage {
    @Override
    public Set<String> follow(Set<String> holders, Plan plan) {
        Schema output = plan.schema();
        Set<String> untouched = new HashSet<>(holders);
        Set<String> copies = new HashSet<>();
        for (Named<Scalar> entry : computed) {
            String name = output.field(output.indexOf(entry.name())).name();
            String expression = entry.value().text().strip();
            if (untouched.contains(expression.replaceFirst("^\"(.*)\"$", "$1"))
                    && expression.matches("\".*\"|\\p{L}\\w*")) {
                copies.add(name);
            } else {
                untouched.removeIf(name::equalsIgnoreCase);
                copies.remove(name);
            }
        }
        copies.addAll(untouched);
        return copies;
    }
}
