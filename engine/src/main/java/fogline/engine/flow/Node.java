package fogline.engine.flow;

import fogline.api.data.Schema;
import fogline.api.io.SinkPlan;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.step.StepTraits;
import fogline.api.step.Trait;
import fogline.engine.endpoint.Reading;
import fogline.engine.worker.Staffing;
import java.util.List;
import java.util.Optional;

/** A checked step. */
public sealed interface Node {
    String name();

    /** The fields of the records that leave it. */
    Schema schema();

    List<Link> inputs();

    /** The names of its outputs, if it has several. */
    default List<String> branches() {
        return this instanceof Step step ? step.plan().branches() : List.of();
    }

    /** Whether it has a pool of workers. */
    default boolean isPooled() {
        return this instanceof Step step && step.plan() instanceof Plan.Pooled;
    }

    default boolean has(Trait trait) {
        return this instanceof Step step && step.traits().has(trait);
    }

    /**
     * Where a step's records come from.
     *
     * @param branch which of that step's outputs
     */
    record Link(String from, int branch, Input input) {}

    /** A source. */
    record Read(String name, Reading reading) implements Node {
        @Override
        public Schema schema() {
            return reading.schema();
        }

        @Override
        public List<Link> inputs() {
            return List.of();
        }
    }

    /** A step between others. */
    record Step(String name, List<Link> inputs, Plan plan, Purity purity, StepTraits traits, Staffing staffing)
            implements Node {
        @Override
        public Schema schema() {
            return plan.schema();
        }

        public Step withPlan(Plan other) {
            return new Step(name, inputs, other, purity, traits, staffing);
        }

        public Step withStaffing(Staffing other) {
            return new Step(name, inputs, plan, purity, traits, other);
        }

        /**
         * The fields of one input by which copies of the step may share its records. There are none if all records must
         * meet, and there is no list if the step remembers nothing, so that any record may go to any copy.
         */
        public Optional<List<String>> key(int input) {
            if (plan instanceof Plan.Stateless || plan instanceof Plan.Pooled) {
                return Optional.empty();
            }
            List<FieldRef> fields = plan instanceof Plan.Stateful one
                    ? one.keys()
                    : ((Plan.Combining) plan).keys().get(input);
            return Optional.of(fields.stream().map(FieldRef::name).toList());
        }
    }

    /** A sink. */
    record Write(String name, Link input, SinkPlan sink) implements Node {
        @Override
        public Schema schema() {
            return input.input().schema();
        }

        @Override
        public List<Link> inputs() {
            return List.of(input);
        }
    }
}
