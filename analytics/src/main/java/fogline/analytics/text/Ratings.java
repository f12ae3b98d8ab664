package fogline.analytics.text;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.TreeMap;

/** A lexicon as a model keeps it: tenths of a point, by the hash of a token. */
public final class Ratings {
    private static final int MOST_TENTHS = 40;
    private static final int FILTER_BITS = 17;

    private final Int2IntOpenHashMap tenths = new Int2IntOpenHashMap();

    /** Most tokens have no rating. These bits tell so for nearly all of them, and are few enough to stay in the cache. */
    private final long[] mayBeRated = new long[1 << (FILTER_BITS - 6)];

    private Ratings() {}

    /** Phrases are left out, as is whatever else is not one token. */
    public static Ratings of(Lexicon lexicon) {
        Ratings ratings = new Ratings();
        Tokens tokens = new Tokens();
        Tokenizer tokenizer = new Tokenizer(new Ratings());
        new TreeMap<>(lexicon.ratings()).forEach((entry, rating) -> {
            tokenizer.split(entry, tokens);
            if (tokens.size() == 1 && !tokens.is(0, Tokens.STRETCHED) && !tokens.is(0, Tokens.PUNCTUATION)) {
                long tenths = Math.max(-MOST_TENTHS, Math.min(MOST_TENTHS, Math.round(rating * 10)));
                ratings.put(tokens.hash(0), (int) tenths);
            }
        });
        return ratings;
    }

    public static Ratings read(DataInput in) throws IOException {
        Ratings ratings = new Ratings();
        for (int left = in.readInt(); left > 0; left--) {
            ratings.put(in.readInt(), in.readByte());
        }
        return ratings;
    }

    public void write(DataOutput out) throws IOException {
        int[] hashes = tenths.keySet().toIntArray();
        Arrays.sort(hashes);
        out.writeInt(hashes.length);
        for (int hash : hashes) {
            out.writeInt(hash);
            out.writeByte(tenths.get(hash));
        }
    }

    /** It is 0 for a token that has no rating. */
    int tenths(int hash) {
        int bit = bitOf(hash);
        return (mayBeRated[bit >>> 6] & (1L << bit)) == 0 ? 0 : tenths.get(hash);
    }

    private void put(int hash, int rating) {
        int bit = bitOf(hash);
        mayBeRated[bit >>> 6] |= 1L << bit;
        tenths.put(hash, rating);
    }

    private static int bitOf(int hash) {
        return hash >>> (Integer.SIZE - FILTER_BITS);
    }
}
