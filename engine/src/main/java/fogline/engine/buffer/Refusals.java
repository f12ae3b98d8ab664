package fogline.engine.buffer;

import fogline.api.io.Reporter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * Remembers, in checkpoints too, which records of the parcel under way have been rejected. A parcel that is sent again
 * after a failure or a crash is refused again, and its rejects must not be written twice.
 */
final class Refusals {
    private final Reporter reporter;
    private final List<Long> fingerprints = new ArrayList<>();

    /** Where the parcel starts in the log. */
    private long first;

    private volatile boolean runEnded;

    /** Takes up what {@link #saved} gave; nothing for a fresh start. */
    Refusals(Reporter reporter, long[] saved) {
        this.reporter = reporter;
        if (saved.length > 0) {
            first = saved[0];
            Arrays.stream(saved).skip(1).forEach(fingerprints::add);
        }
    }

    synchronized LongStream saved() {
        return LongStream.concat(
                LongStream.of(first),
                Arrays.stream(fingerprints.stream().mapToLong(each -> each).toArray()));
    }

    /** Takes the rejects of one attempt to send the records from this one on. */
    synchronized Rejections attempt(long from) {
        if (from != first) {
            first = from;
            fingerprints.clear();
        }
        // Equal records may be refused side by side, so each earlier reject cancels only one.
        Map<Long, Integer> earlier = new HashMap<>();
        fingerprints.forEach(each -> earlier.merge(each, 1, Integer::sum));
        return refusals -> store(refusals.stream()
                .filter(each -> earlier.merge(fingerprint(each), -1, Integer::sum) < 0)
                .toList());
    }

    synchronized void arrived() {
        fingerprints.clear();
    }

    /** Whether rejects could not be stored, which means that the run is ending. */
    boolean hasRunEnded() {
        return runEnded;
    }

    private void store(List<Reporter.Refusal> refusals) throws IOException {
        if (refusals.isEmpty()) {
            return;
        }
        List<Long> more = refusals.stream().map(Refusals::fingerprint).toList();
        try {
            reporter.reject(refusals, () -> remember(more));
        } catch (IOException e) {
            runEnded = true;
            throw e;
        }
    }

    private synchronized void remember(List<Long> more) {
        fingerprints.addAll(more);
    }

    private static long fingerprint(Reporter.Refusal refusal) {
        return UUID.nameUUIDFromBytes(refusal.record()).getMostSignificantBits()
                + refusal.where().hashCode();
    }
}
