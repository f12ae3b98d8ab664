package fogline.analytics.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fogline.analytics.model.Classifier;
import fogline.analytics.model.TextModel;
import fogline.analytics.text.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 5, 9})
    void findsTheWordThatGivesEachLabelAway(int labels) {
        List<Example> examples = new ArrayList<>();
        List<String> clues = random.ints(labels).mapToObj(unused -> word()).toList();
        for (int i = 0; i < 60 * labels; i++) {
            examples.add(new Example(noise() + " " + clues.get(i % labels), "label " + i % labels));
        }
        TextModel model = Learner.learn(examples, Lexicon.NONE);
        Classifier used = model.classifier();
        for (int i = 0; i < 200; i++) {
            String text = clues.get(i % labels) + " " + noise();
            assertThat(model.labels().get(used.classify(text))).isEqualTo("label " + i % labels);
            Classifier fresh = model.classifier();
            fresh.classify(text);
            assertThat(used.confidence()).as("after other texts").isEqualTo(fresh.confidence());
        }
    }

    @Test
    void aRareLabelCountsAsMuchAsACommonOne() {
        // "leak" is in every urgent text and a fifth of the others, which outnumber them four to one.
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < 2100; i++) {
            examples.add(
                    i < 100 ? new Example("leak", "urgent") : new Example(i % 5 == 0 ? "leak" : "note", "routine"));
        }
        TextModel model = Learner.learn(examples, Lexicon.NONE);
        Classifier classifier = model.classifier();
        assertThat(model.labels().get(classifier.classify("leak"))).isEqualTo("urgent");
        assertThat(classifier.confidence()).isCloseTo(1 / 1.2, within(0.03));
    }

    @Test
    void aLexiconReachesWordsThatNoExampleHas() {
        Lexicon lexicon = new Lexicon(Map.of("gut", 2.0, "prima", 2.0, "mies", -2.0, "übel", -2.0));
        TextModel model = Learner.learn(List.of(new Example("gut", "up"), new Example("mies", "down")), lexicon);
        assertThat(model.labels().get(model.classifier().classify("Prima"))).isEqualTo("up");
        assertThat(model.labels().get(model.classifier().classify("Übel"))).isEqualTo("down");
    }

    private String noise() {
        return random.ints(3).mapToObj(unused -> word()).collect(Collectors.joining(" "));
    }

    private String word() {
        return new String(random.ints(6, 'a', 'z').toArray(), 0, 6);
    }
}
