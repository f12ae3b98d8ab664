package fogline.api.step;

import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Setting;
import java.util.List;

/** A verb of the flow file. Implementations are found by {@link java.util.ServiceLoader}. */
public interface StepType {
    Declaration declaration();

    /** The declaration to read one step by, where its options depend on each other, as a format's do on a URI. */
    default Declaration declarationFor(Setting written) {
        return declaration();
    }

    /** The type that plans a step with these options. It is another where they name the code to run. */
    default StepType chosenBy(Options options) {
        return this;
    }

    /**
     * Checks one step against its inputs and says how to run it. It opens nothing and starts nothing.
     *
     * <p>Report a mistake to {@link StepContext#mistakes} and carry on where the output's fields are still known, so
     * that later steps are checked too. Otherwise throw a {@link fogline.api.option.FlowException}.
     */
    Plan plan(Options options, StepContext context);

    /** Whether the step tells its inputs apart. If not, several inputs are merged before it. */
    default boolean takesSeveralInputs() {
        return false;
    }

    /** The options that may be edited without losing state. If there are any, state depends on no field but its keys. */
    default List<Option<?>> adjustable() {
        return List.of();
    }

    /**
     * The code that the step takes from other files, wherever they lie. It is asked for after {@link #plan}. An edit of it counts as
     * an edit of the flow, though the step keeps its state.
     */
    default String code(Options options) {
        return "";
    }

    default Purity purity() {
        return Purity.OUTSIDE;
    }

    /** What lets a site or a plan divide more of the flow around this step. It is asked for after {@link #plan}. */
    default StepTraits traits(Options options, StepContext context) {
        return StepTraits.NONE;
    }
}
