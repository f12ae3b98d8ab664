package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.step.Output;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of one batch that could not be computed, each with the first reason given. */
public final class Failures {
    private final Map<Integer, String> reasons;
    private final boolean @Nullable [] wanted;

    public Failures() {
        this(new TreeMap<>(), null);
    }

    private Failures(Map<Integer, String> reasons, boolean @Nullable [] wanted) {
        this.reasons = reasons;
        this.wanted = wanted;
    }

    /** A view for work whose result only the flagged rows use. It ignores the failures of the others. */
    public Failures onlyFor(boolean[] rows) {
        if (wanted == null) {
            return new Failures(reasons, rows);
        }
        boolean[] both = new boolean[Math.min(rows.length, wanted.length)];
        for (int row = 0; row < both.length; row++) {
            both[row] = rows[row] && wanted[row];
        }
        return new Failures(reasons, both);
    }

    /** Whether this row's result is used. If not, costly work on it can be skipped. */
    public boolean wants(int row) {
        return wanted == null || wanted[row];
    }

    public void add(int row, String reason) {
        if (wants(row)) {
            reasons.putIfAbsent(row, reason);
        }
    }

    public boolean isEmpty() {
        return reasons.isEmpty();
    }

    public boolean has(int row) {
        return !reasons.isEmpty() && reasons.containsKey(row);
    }

    /** Rejects the rows that failed, in order. */
    public void reject(Batch batch, Output output) {
        for (Map.Entry<Integer, String> failure : reasons.entrySet()) {
            output.reject(batch, failure.getKey(), failure.getValue());
        }
    }

    /** The rows that did not fail, of the batch that was evaluated or of any other with the same rows. */
    public Batch survivors(Batch batch) {
        return isEmpty() ? batch : batch.retain(clearFailed(RowSets.all(batch.size())));
    }

    @Nullable
    String reason(int row) {
        return reasons.get(row);
    }

    /** These flags, or a copy in which those of the failed rows are not set. */
    boolean[] clearFailed(boolean[] flags) {
        if (isEmpty()) {
            return flags;
        }
        boolean[] cleared = flags.clone();
        for (int row : reasons.keySet()) {
            cleared[row] = false;
        }
        return cleared;
    }
}
