package fogline.analytics.learning;

import fogline.analytics.text.FeatureGroup;
import fogline.analytics.text.Features;

/**
 * Gradient descent on the log loss, one example at a time. Each bucket has a step size of its own, which shrinks with
 * the gradients that it has had (AdaGrad), so rare words learn as fast as common ones.
 */
final class GradientDescent {
    private static final double RATE = 0.25;
    // Keeps a bucket's first steps small, so that one example is not learnt by heart.
    private static final double CAUTION = 0.3;
    private static final double BIAS_RATE = 0.01;

    private final int labels;
    private final float[] weights;
    private final float[] biases;
    private final float[] squaredGradients = new float[Features.BUCKETS];
    private final double[] errors;

    GradientDescent(int labels) {
        this.labels = labels;
        this.weights = new float[Features.BUCKETS * labels];
        this.biases = new float[labels];
        this.errors = new double[labels];
    }

    /** Learns from one example. The {@code pace} falls from 1 to 0 over the training, so that the weights settle. */
    void update(FeatureGroup[] groups, int truth, double importance, double pace) {
        predict(groups);
        errors[truth] -= 1;
        double squaredError = 0;
        for (int label = 0; label < labels; label++) {
            errors[label] *= importance;
            squaredError += errors[label] * errors[label];
            biases[label] -= (float) (BIAS_RATE * pace * errors[label]);
        }
        for (FeatureGroup group : groups) {
            double value = group.value();
            for (int i = 0; i < group.size(); i++) {
                int bucket = group.buckets()[i];
                squaredGradients[bucket] += (float) (squaredError * value * value);
                double step = RATE * pace * value / Math.sqrt(squaredGradients[bucket] + CAUTION);
                for (int label = 0; label < labels; label++) {
                    weights[bucket * labels + label] -= (float) (step * errors[label]);
                }
            }
        }
    }

    float[] weights() {
        return weights;
    }

    float[] biases() {
        return biases;
    }

    /** Leaves each label's probability in {@code errors}. */
    private void predict(FeatureGroup[] groups) {
        for (int label = 0; label < labels; label++) {
            errors[label] = biases[label];
        }
        for (FeatureGroup group : groups) {
            for (int i = 0; i < group.size(); i++) {
                int first = group.buckets()[i] * labels;
                for (int label = 0; label < labels; label++) {
                    errors[label] += group.value() * weights[first + label];
                }
            }
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (double score : errors) {
            highest = Math.max(highest, score);
        }
        double total = 0;
        for (int label = 0; label < labels; label++) {
            errors[label] = StrictMath.exp(errors[label] - highest);
            total += errors[label];
        }
        for (int label = 0; label < labels; label++) {
            errors[label] /= total;
        }
    }
}
