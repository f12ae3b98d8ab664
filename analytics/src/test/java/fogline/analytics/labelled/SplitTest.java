package fogline.analytics.labelled;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.analytics.learning.Example;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SplitTest {
    @Test
    void eachLabelGivesItsShareAndTheSeedChoosesWhich() {
        List<Example> examples = IntStream.range(0, 1000)
                .mapToObj(row -> new Example("text " + row, row < 900 ? "common" : row < 999 ? "rare" : "single"))
                .toList();
        Split split = Split.stratified(examples, 0.2, 1);
        assertThat(split.heldOut().stream().collect(Collectors.groupingBy(Example::label, Collectors.counting())))
                .isEqualTo(Map.of("common", 180L, "rare", 20L));
        assertThat(Split.stratified(examples, 0.2, 1)).isEqualTo(split);
        assertThat(Split.stratified(examples, 0.2, 2).heldOut()).isNotEqualTo(split.heldOut());
    }

    @Test
    void noTextIsOnBothSidesWhateverItsCaseOrLabel() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            List<Example> examples = Stream.generate(() -> new Example(
                            (random.nextBoolean() ? "Text, " : "text ") + random.nextInt(150), "l" + random.nextInt(3)))
                    .limit(400)
                    .toList();
            Split split = Split.stratified(examples, 0.2, seed);
            assertThat(numbers(split.heldOut()))
                    .hasSizeBetween(70, 85)
                    .doesNotContainAnyElementsOf(numbers(split.training()));
            assertThat(Stream.concat(split.training().stream(), split.heldOut().stream()))
                    .containsExactlyInAnyOrderElementsOf(examples);
        }
    }

    @Test
    void aTestTextThatWasLearntIsNotMeasured() {
        Example unseen = new Example("Thanks 👎", "a");
        assertThat(Split.given(List.of(new Example("thanks", "a")), List.of(new Example("THANKS!", "a"), unseen))
                        .heldOut())
                .containsExactly(unseen);
    }

    private static List<String> numbers(List<Example> examples) {
        return examples.stream()
                .map(example -> example.text().replaceAll("\\D", ""))
                .toList();
    }
}
