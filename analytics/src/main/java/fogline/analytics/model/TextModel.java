package fogline.analytics.model;

import fogline.analytics.text.FeatureGroup;
import fogline.analytics.text.Features;
import fogline.analytics.text.Ratings;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Multinomial logistic regression over the hashed features of a text. It never changes, so threads share it. */
public final class TextModel {
    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    final Ratings ratings;
    final float[] biases;
    /** What one step of a weight is worth. */
    final float unit;
    /** For each bucket, one for each label; and then padding, so that any four can be read at once. */
    final byte[] weights;

    private final List<String> labels;

    TextModel(List<String> labels, Ratings ratings, float[] biases, float unit, byte[] weights) {
        this.labels = List.copyOf(labels);
        this.ratings = ratings;
        this.biases = biases;
        this.unit = unit;
        this.weights = Arrays.copyOf(weights, weights.length + Integer.BYTES);
    }

    /** Rounds the weights, of which each bucket has one for each label, to eight bits. */
    public static TextModel of(List<String> labels, Ratings ratings, float[] biases, float[] exact) {
        float largest = Float.MIN_NORMAL;
        for (float weight : exact) {
            largest = Math.max(largest, Math.abs(weight));
        }
        float unit = largest / Byte.MAX_VALUE;
        byte[] weights = new byte[Features.BUCKETS * labels.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (byte) Math.round(exact[i] / unit);
        }
        return new TextModel(labels, ratings, biases, unit, weights);
    }

    public List<String> labels() {
        return labels;
    }

    public Classifier classifier() {
        return new Classifier(this);
    }

    /** One for each label, and room for those that {@link #weigh} writes past the last. */
    long[] newSums() {
        return new long[biases.length + Integer.BYTES];
    }

    /** Sums the features' weights for each label; four labels at once, since a bucket's weights lie side by side. */
    void weigh(FeatureGroup features, long[] sums) {
        int[] buckets = features.buckets();
        int stride = biases.length;
        for (int label = 0; label < stride; label += Integer.BYTES) {
            long first = 0;
            long second = 0;
            long third = 0;
            long fourth = 0;
            for (int i = 0, size = features.size(); i < size; i++) {
                int four = (int) FOUR_BYTES.get(weights, buckets[i] * stride + label);
                first += (byte) four;
                second += (byte) (four >> 8);
                third += (byte) (four >> 16);
                fourth += four >> 24;
            }
            sums[label] = first;
            sums[label + 1] = second;
            sums[label + 2] = third;
            sums[label + 3] = fourth;
        }
    }
}
