package fogline.planner.split;

import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.io.Piece;
import fogline.api.step.Output;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** What one step gives in a trial. */
final class TrialOutput implements Output, Piece.Decoded {
    /** A step such as a join can give far more than it is given. */
    private static final long MOST_BYTES = 64L << 20;

    /** The step has given more than a trial can hold. */
    static final class TooMuch extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final List<List<Batch>> branches = new ArrayList<>();
    private long bytes;
    private long records;
    private long rejects;
    private String firstReject = "";

    TrialOutput(int branchCount) {
        for (int branch = 0; branch < Math.max(1, branchCount); branch++) {
            branches.add(new ArrayList<>());
        }
    }

    @Override
    public void emit(Batch batch) {
        emit(0, batch);
    }

    @Override
    public void emit(int branch, Batch batch) {
        if (batch.size() > 0) {
            branches.get(branch).add(batch);
            records += batch.size();
            bytes += batch.bytesHeld();
        }
        if (bytes > MOST_BYTES) {
            throw new TooMuch();
        }
    }

    @Override
    public void reject(Batch batch, int row, String reason) {
        rejects++;
    }

    @Override
    public void reject(String where, byte[] record, String reason) {
        firstReject = rejects++ == 0 ? where + ": " + reason : firstReject;
    }

    @Override
    public void defer(CompletionStage<Consumer<Output>> result) {
        result.toCompletableFuture().join().accept(this);
    }

    List<Batch> batches(int branch) {
        return branches.get(branch);
    }

    long records() {
        return records;
    }

    long bytes() {
        return bytes;
    }

    long rejects() {
        return rejects;
    }

    /** The place and reason of the first record that could not be read. */
    String firstReject() {
        return firstReject;
    }

    Load load(Schema schema, double nanos) {
        double[] sizes = new double[schema.size()];
        for (List<Batch> branch : branches) {
            for (Batch batch : branch) {
                for (int field = 0; field < sizes.length; field++) {
                    sizes[field] += (double) FieldSizes.of(batch.column(field)) / records;
                }
            }
        }
        return new Load(
                nanos,
                branches.stream()
                        .map(branch -> branch.stream().mapToDouble(Batch::size).sum())
                        .toList(),
                Arrays.stream(sizes).boxed().toList(),
                schema.time() == null
                        ? List.of()
                        : branches.stream().map(Timeline::of).toList());
    }
}
