package fogline.engine.flow;

import fogline.api.data.Names;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.Trait;
import java.util.HashSet;
import java.util.Set;

/** Says which flows are processes, and so keep a journal, and at which of their steps runs start. */
public final class Processes {
    private static final long USUAL_BYTES = 16 << 20;
    private static final long LEAST_BYTES = 64 << 10;
    private static final long MOST_BYTES = 256 << 20;

    static final Option<Long> JOURNAL = Option.optional(
            "journal",
            Shapes.SCALAR.map(Processes::size).named("size, true or false"),
            "How large the journal of runs may grow, from 64KiB to 256MiB; `true` is 16MiB, and `false` keeps none. By default"
                    + " a flow keeps one if it has `schedule`, `call`, `exec`, `java` or `gather`.");

    private Processes() {}

    /** Zero if the flow keeps no journal. */
    public static long journalBytes(Flow flow) {
        return flow.written()
                .find(JOURNAL.name())
                .map(JOURNAL.shape()::read)
                .orElseGet(() -> workOf(flow).isEmpty() ? 0 : USUAL_BYTES);
    }

    /**
     * The steps whose records start runs. A step that condenses a stream, such as a window or an alarm, stands for a
     * source: the readings before it start no runs, and so cost nothing.
     */
    public static Set<String> starters(Flow flow) {
        Set<String> work = workOf(flow);
        Set<String> leadingToWork = new HashSet<>(work);
        Set<String> starters = new HashSet<>();
        for (int i = flow.nodes().size() - 1; i >= 0; i--) {
            Node node = flow.nodes().get(i);
            if (node instanceof Node.Read && work.isEmpty()) {
                starters.add(node.name());
            } else if (leadingToWork.contains(node.name())) {
                if (node instanceof Node.Read || (condenses(node) && !node.has(Trait.CONTINUES_RUNS))) {
                    starters.add(node.name());
                } else {
                    node.inputs().forEach(link -> leadingToWork.add(link.from()));
                }
            }
        }
        return starters;
    }

    private static boolean condenses(Node node) {
        return node instanceof Node.Step step
                && step.plan() instanceof Plan.Stateful
                && step.purity() != Purity.OUTSIDE;
    }

    /** The steps that make a flow a process. */
    private static Set<String> workOf(Flow flow) {
        Set<String> work = new HashSet<>();
        for (Node node : flow.nodes()) {
            if (node instanceof Node.Read read
                    ? read.reading().source().startsRuns()
                    : node instanceof Node.Step step && (actsOutside(step) || step.has(Trait.MAKES_A_PROCESS))) {
                work.add(node.name());
            }
        }
        return work;
    }

    /** A slow step that only computes, such as a model, leaves nothing to account for. */
    private static boolean actsOutside(Node.Step step) {
        return step.isPooled() && step.purity() == Purity.OUTSIDE;
    }

    private static long size(Scalar written) {
        String text = Names.fold(written.text());
        if (text.equals("true") || text.equals("false")) {
            return text.equals("true") ? USUAL_BYTES : 0;
        } else if (text.isEmpty() || !Character.isDigit(text.charAt(0))) {
            throw written.mistake("write true, false, or a size such as 16MiB.");
        }
        return Quantities.SIZE
                .where(bytes -> bytes >= LEAST_BYTES && bytes <= MOST_BYTES, "a journal has from 64KiB to 256MiB.")
                .read(written);
    }
}
