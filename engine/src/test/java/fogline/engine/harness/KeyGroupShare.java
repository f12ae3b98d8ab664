package fogline.engine.harness;

import fogline.api.data.Batch;
import fogline.api.step.FieldRef;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.state.KeyGroups;
import fogline.engine.state.StepState;
import java.util.function.IntPredicate;

/** One of several instances of a step: it sees only the records of its own key groups. */
record KeyGroupShare(Operator step, int[] keys, IntPredicate groups) implements Operator {
    /** The same flow, with its stateful steps limited to these groups. */
    static Flow of(Flow flow, IntPredicate groups) {
        return flow.withNodes(flow.nodes().stream()
                .map(node -> node instanceof Node.Step step && step.plan() instanceof Plan.Stateful plan
                        ? step.withPlan(share(plan, groups))
                        : node)
                .toList());
    }

    private static Plan share(Plan.Stateful plan, IntPredicate groups) {
        int[] keys = plan.keys().stream().mapToInt(FieldRef::index).toArray();
        return new Plan.Stateful(
                plan.schema(),
                plan.keys(),
                () -> new KeyGroupShare(plan.operator().get(), keys, groups));
    }

    @Override
    public void process(Batch batch, Output output) {
        Batch own = KeyGroups.retain(batch, keys, groups);
        if (own.size() > 0) {
            step.process(own, output);
        }
    }

    @Override
    public long advance(long watermark, Output output) {
        return step.advance(watermark, output);
    }

    @Override
    public void save(StateWriter writer) {
        step.save(writer);
    }

    @Override
    public void restore(SavedState state) {
        step.restore(((StepState) state).retain(groups));
    }

    @Override
    public void close() {
        step.close();
    }
}
