package fogline.api.step;

import java.util.Set;
import java.util.stream.Collectors;

/** Follows a value through a step, so that a stream that is divided by it can stay divided. */
public interface Lineage {
    /** No field is known to keep its value. */
    Lineage UNKNOWN = (holders, plan) -> Set.of();

    /** Each field of the input that is in the output has its value still. */
    Lineage ALL_FIELDS = (holders, plan) -> holders;

    /** Only the {@link Plan.Stateful#keys} do. */
    Lineage KEY_FIELDS = (holders, plan) -> ((Plan.Stateful) plan)
            .keys().stream().map(FieldRef::name).filter(holders::contains).collect(Collectors.toSet());

    /**
     * The fields that hold the value after the step. Any that its output lacks are ignored.
     *
     * @param holders the fields of the input that hold it
     */
    Set<String> follow(Set<String> holders, Plan plan);

    /** As {@link #ALL_FIELDS}, but for one that the step replaces. */
    static Lineage allBut(String replaced) {
        return (holders, plan) -> holders.stream()
                .filter(name -> !name.equalsIgnoreCase(replaced))
                .collect(Collectors.toSet());
    }
}
