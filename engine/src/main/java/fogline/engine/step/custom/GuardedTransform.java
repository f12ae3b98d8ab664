package fogline.engine.step.custom;

import fogline.api.data.Batch;
import fogline.api.step.Holder;
import fogline.api.step.Output;
import fogline.api.step.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** A user's transform. If it throws, it is given smaller batches until the records that it cannot handle are found. */
record GuardedTransform(UserClass code, Transform transform) implements Transform {
    @Override
    public void process(Batch batch, Output output) {
        HeldBack held = new HeldBack(new ArrayList<>());
        try {
            transform.process(batch, held);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            if (batch.size() == 1) {
                output.reject(batch, 0, code + " " + code.describe(e));
            } else {
                process(batch.slice(0, batch.size() / 2), output);
                process(batch.slice(batch.size() / 2, batch.size()), output);
            }
            return;
        }
        held.actions().forEach(action -> action.accept(output));
    }

    @Override
    public List<Path> files() {
        return transform.files();
    }

    @Override
    public Optional<Holder> holder() {
        return transform.holder();
    }

    /** Keeps what was output, so that nothing comes twice if the call then fails. */
    private record HeldBack(List<Consumer<Output>> actions) implements Output {
        @Override
        public void emit(int branch, Batch batch) {
            actions.add(output -> output.emit(branch, batch));
        }

        @Override
        public void reject(Batch batch, int row, String reason) {
            actions.add(output -> output.reject(batch, row, reason));
        }

        @Override
        public void reject(String where, byte[] record, String reason) {
            actions.add(output -> output.reject(where, record, reason));
        }

        @Override
        public void defer(CompletionStage<Consumer<Output>> result) {
            actions.add(output -> output.defer(result));
        }
    }
}
