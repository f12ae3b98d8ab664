package fogline.corenlp;

import static org.assertj.core.api.Assertions.assertThat;

import edu.stanford.nlp.pipeline.CoreSentence;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.util.PropertiesUtils;
import fogline.analytics.sentiment.Level;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceScorerTest {
    private static final SentenceScorer SCORER = new SentenceScorer(512);
    private static final String PRAISE = "This is a wonderful and moving film";

    @Test
    void aPostHasTheClassThatTheWholePipelineGivesItsLongestSentence() throws InterruptedException {
        StanfordCoreNLP pipeline =
                new StanfordCoreNLP(PropertiesUtils.asProperties("annotators", "tokenize,ssplit,parse,sentiment"));
        List<String> classes = List.of("Very negative", "Negative", "Neutral", "Positive", "Very positive");
        Set<Level> seen = new HashSet<>();
        for (String post : List.of(
                "Awful. " + PRAISE + "!",
                "I love it! But the ending is dull, stupid and far too long.",
                "The train leaves at noon.",
                "not bad at all :) #monday",
                "An utterly worthless, disgusting mess.")) {
            CoreSentence longest = pipeline.processToCoreDocument(post).sentences().stream()
                    .max(Comparator.comparing(sentence -> sentence.text().length()))
                    .orElseThrow();
            Level level = SCORER.levelOf(post);
            assertThat(classes.get(level.ordinal())).as(post).isEqualTo(longest.sentiment());
            seen.add(level);
        }
        assertThat(seen).hasSizeGreaterThan(2);
    }

    @Test
    void tagsAndLinksAreNoWords() throws InterruptedException {
        String link = "<a href=\"https://example.com/a\"><span>https://</span>example.com/" + "a".repeat(60) + "</a>";

        assertThat(SCORER.levelOf("<p>It&#39;s so bad " + link + " !</p><p>" + PRAISE + "</p>"))
                .isEqualTo(SCORER.levelOf(PRAISE))
                .isGreaterThan(Level.NEUTRAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "https://example.com/awful", "<p></p>", "\u0000"})
    void aPostWithoutWordsIsNeutral(String post) throws InterruptedException {
        assertThat(SCORER.levelOf(post)).isEqualTo(Level.NEUTRAL);
    }

    @Test
    void onlyTheStartOfAnEndlessSentenceCounts() throws InterruptedException {
        String start = "a truly wonderful film , ".repeat(SentenceScorer.MOST_TOKENS / 5);

        assertThat(SCORER.levelOf(start + "dull and ".repeat(1_000_000))).isEqualTo(SCORER.levelOf(start));
    }
}
