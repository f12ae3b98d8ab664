package fogline.planner.expand;

import fogline.api.option.FlowException;
import fogline.planner.split.CheckedFlow;
import java.util.BitSet;
import java.util.Optional;

/**
 * What the flow says of where one step runs, itself or through its part.
 *
 * @param group the steps whose instances run together: its part, or itself alone
 * @param allowed where it may run
 * @param stated whether an {@code at} has said so
 * @param copies zero if the planner may choose
 * @param withSource whether its part reads a source
 * @param variableSites the sites that have a value of their own for one of its variables
 */
record Rule(
        CheckedFlow.Step step,
        String group,
        Optional<String> part,
        BitSet allowed,
        boolean stated,
        int copies,
        boolean withSource,
        boolean withSink,
        BitSet variableSites,
        Optional<Homes> homes) {

    /**
     * The sites that a step's records come from, where those give it values.
     *
     * @param agree whether all give it the same
     */
    record Homes(int first, boolean agree) {}

    /** With the variables of its records' sites, wherever it runs. */
    Rule withHomes(Homes of, BitSet anywhere) {
        return new Rule(
                step,
                group,
                part,
                stated ? allowed : anywhere,
                stated,
                copies,
                withSource,
                withSink,
                variableSites,
                Optional.of(of));
    }

    Rule withoutCopies() {
        return new Rule(step, group, part, allowed, stated, 0, withSource, withSink, variableSites, homes);
    }

    /** Whether the flow says where it runs, by {@code at}, by a source in its part, or by a site's variable. */
    boolean isSited() {
        return stated || withSource || !variableSites.isEmpty();
    }

    /** Whether its copies are processes that share sites. */
    boolean isCrowded() {
        return copies > allowed.cardinality();
    }

    /** Whether each lane's copy is settled beforehand, and only the copies' sites are left to choose. */
    boolean isDealt() {
        return copies > 0 && (copies == 1 || withSink || isCrowded());
    }

    /** For the first stage of a window, which only its part binds. */
    Rule ofFirstStage() {
        return part.isPresent()
                ? this
                : new Rule(
                        step, "first stage of " + group, part, allowed, stated, 0, false, false, variableSites, homes);
    }

    /** For the second stage of a window whose part runs at the sources' sites, and so cannot hold it. */
    Rule ofSecondStage(BitSet anywhere) {
        return new Rule(
                step,
                "second stage of " + step.name(),
                Optional.empty(),
                anywhere,
                false,
                0,
                false,
                false,
                variableSites,
                homes);
    }

    FlowException mistake(String message) {
        return step.key().mistake("step " + step.key() + " " + message);
    }
}
