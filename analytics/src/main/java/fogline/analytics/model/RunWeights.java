package fogline.analytics.model;

import fogline.analytics.text.FeatureGroup;
import fogline.analytics.text.LetterRuns;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Weighs the runs of letters in a post. They are four fifths of its features, and most words are common, so it remembers
 * the sums of recent words. The sums are whole numbers, so remembering changes no result.
 */
final class RunWeights {
    private static final int SLOT_BITS = 15;

    // A slot is a key, the number of runs, and a sum for each label; small, so that more stay in the cache.
    private static final int RUNS = Long.BYTES;
    private static final int SUMS = RUNS + Short.BYTES;
    private static final int MOST_RUNS = Short.MAX_VALUE / -Byte.MIN_VALUE;
    private static final VarHandle KEY = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final VarHandle NUMBER =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.nativeOrder());

    private final TextModel model;
    private final int labels;
    private final int slotBytes;
    private final byte[] slots;
    private final long[] fresh;
    private int[] known = new int[0];
    private int[] unknown = new int[0];

    RunWeights(TextModel model) {
        this.model = model;
        this.labels = model.labels().size();
        this.slotBytes = SUMS + labels * Short.BYTES;
        this.slots = new byte[slotBytes << SLOT_BITS];
        this.fresh = model.newSums();
    }

    /** Sums the weights for each label, and gives the number of runs. */
    int weigh(LetterRuns post, long[] sums) {
        if (known.length < post.tokens()) {
            known = new int[2 * post.tokens()];
            unknown = new int[known.length];
        }
        int hits = 0;
        int misses = 0;
        // With no branch to guess, the processor fetches all of the post's slots at once.
        for (int token = 0; token < post.tokens(); token++) {
            long key = post.key(token);
            int slot = slotOf(key);
            int missed = Long.signum((long) KEY.get(slots, slot) ^ key) & 1;
            known[hits] = slot;
            unknown[misses] = token;
            hits += 1 - missed;
            misses += missed;
        }
        int count = (int) sumOfKnown(hits, RUNS);
        for (int label = 0; label < labels; label++) {
            sums[label] = sumOfKnown(hits, SUMS + label * Short.BYTES);
        }
        for (int miss = 0; miss < misses; miss++) {
            FeatureGroup runs = post.of(unknown[miss]);
            model.weigh(runs, fresh);
            count += runs.size();
            for (int label = 0; label < labels; label++) {
                sums[label] += fresh[label];
            }
            if (runs.size() <= MOST_RUNS) {
                remember(post.key(unknown[miss]), runs.size());
            }
        }
        return count;
    }

    private int slotOf(long key) {
        return (int) (key >>> (Long.SIZE - SLOT_BITS)) * slotBytes;
    }

    private long sumOfKnown(int hits, int offset) {
        long sum = 0;
        for (int hit = 0; hit < hits; hit++) {
            sum += (short) NUMBER.get(slots, known[hit] + offset);
        }
        return sum;
    }

    private void remember(long key, int runs) {
        int slot = slotOf(key);
        KEY.set(slots, slot, key);
        NUMBER.set(slots, slot + RUNS, (short) runs);
        for (int label = 0; label < labels; label++) {
            NUMBER.set(slots, slot + SUMS + label * Short.BYTES, (short) fresh[label]);
        }
    }
}
