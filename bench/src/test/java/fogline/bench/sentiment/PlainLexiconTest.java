package fogline.bench.sentiment;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.analytics.learning.Example;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlainLexiconTest {
    @Test
    void theBandIsTheOneThatSuitsTheTrainingTexts() {
        PlainLexicon lexicon = PlainLexicon.fitted(
                List.of(new Corpus.Rated(0.9, "ok"), new Corpus.Rated(1.9, "good"), new Corpus.Rated(-1.9, ":(")),
                List.of(new Example("ok then", Corpus.NEUTRAL), new Example("good", Corpus.POSITIVE)));

        assertThat(Stream.of("OK.", "ok, ok", "late :(", "\"Good!\" :(", "").map(lexicon::labelOf))
                .containsExactly("neutral", "positive", "negative", "neutral", "neutral");
    }
}
