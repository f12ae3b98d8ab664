package fogline.analytics.labelled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConfusionTextTest {
    @Test
    void figuresFollowFromTheCounts() {
        Confusion confusion =
                new Confusion(List.of("ham", "spam", "odd"), new int[][] {{6, 1, 0, 1}, {0, 3, 0, 0}, {1, 0, 0, 0}});
        assertThat(ConfusionText.of(confusion)).isEqualTo("""
                Accuracy: 75.0%. Always giving the commonest label would score 66.7%.
                Texts with no words, which get no label and count as wrong: 1.

                  precision  recall  rows  label
                      85.7%   75.0%     8  ham
                      75.0%  100.0%     3  spam
                          -    0.0%     1  odd

                Each row is a true label, and each column the model's answer:
                  ham  spam  odd
                    6     1    0  ham
                    0     3    0  spam
                    1     0    0  odd
                """);
    }

    @Test
    void wideLabelsAreNumbered() {
        assertThat(ConfusionText.of(new Confusion(List.of("請求", "شكوى"), new int[][] {{5, 1, 0}, {2, 4, 0}})))
                .endsWith("  #1  #2\n   5   1  #1 請求\n   2   4  #2 شكوى\n");
    }

    @Test
    void manyLabelsGiveAListOfMistakes() {
        int[][] counts = new int[40][41];
        counts[3][7] = 2;
        counts[9][1] = 5;
        counts[9][9] = 50;
        assertThat(ConfusionText.of(new Confusion(
                        IntStream.range(0, 40).mapToObj(label -> "l" + label).toList(), counts)))
                .endsWith("  rows  true label -> answer\n     5  l9 -> l1\n     2  l3 -> l7\n");
    }
}
