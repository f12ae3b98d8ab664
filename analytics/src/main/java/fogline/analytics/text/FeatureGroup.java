package fogline.analytics.text;

import java.util.Arrays;

/** Features of one kind that a post has, as buckets of a model. Each counts for {@link #value}. */
public final class FeatureGroup {
    private int[] buckets = new int[256];
    private int size;
    private double value;

    FeatureGroup() {}

    /** Makes so many features a vector of about unit length, so that long posts are no surer than short ones. */
    public static double valueAmong(int features) {
        return 1 / Math.sqrt(features + 1);
    }

    public int size() {
        return size;
    }

    /** Good up to {@link #size}, until the next post. */
    public int[] buckets() {
        return buckets;
    }

    public double value() {
        return value;
    }

    void clear() {
        size = 0;
    }

    void add(int hash) {
        if (size == buckets.length) {
            buckets = Arrays.copyOf(buckets, 2 * size);
        }
        // The top bits of a product with the golden ratio depend on all bits of the hash.
        buckets[size++] = (hash * 0x9E3779B1) >>> (Integer.SIZE - Features.BITS);
    }

    void setValue(double each) {
        value = each;
    }

    /** Joins two hashes, in this order. */
    static int pair(int first, int second) {
        return Integer.rotateLeft(first * 0x85EBCA6B, 15) ^ second;
    }
}
