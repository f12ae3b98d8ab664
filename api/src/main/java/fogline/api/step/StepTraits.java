package fogline.api.step;

import java.util.EnumSet;
import java.util.Set;

/** What a step declares of itself, beyond its {@link Plan}. */
public record StepTraits(Lineage lineage, Set<Trait> traits) {
    /** The step may change any field, and if it has state, that depends on the order of its records. */
    public static final StepTraits NONE = of(Lineage.UNKNOWN);

    public static StepTraits of(Lineage lineage, Trait... traits) {
        return new StepTraits(lineage, Set.of(traits));
    }

    /** These, and one more if it applies. */
    public StepTraits and(Trait trait, boolean applies) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return applies ? new StepTraits(lineage, Set.copyOf(more)) : this;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
