package fogline.corenlp;

import edu.stanford.nlp.ling.CoreAnnotations.SentencesAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TextAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TokensAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.neural.rnn.RNNCoreAnnotations;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.Annotator;
import edu.stanford.nlp.pipeline.ParserAnnotator;
import edu.stanford.nlp.pipeline.SentimentAnnotator;
import edu.stanford.nlp.pipeline.TokenizerAnnotator;
import edu.stanford.nlp.sentiment.SentimentCoreAnnotations.SentimentAnnotatedTree;
import edu.stanford.nlp.util.CoreMap;
import edu.stanford.nlp.util.PropertiesUtils;
import edu.stanford.nlp.util.RuntimeInterruptedException;
import edu.stanford.nlp.util.logging.RedwoodConfiguration;
import fogline.analytics.sentiment.Level;
import fogline.analytics.sentiment.NamedModel;
import fogline.analytics.text.Markup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;

/** Gives a post the class of its longest sentence. No other sentence is parsed. */
final class SentenceScorer implements NamedModel.Scorer {
    static final int MOST_CHARACTERS = 10_000;

    /** The parser's time grows with the cube of a sentence's length, and its memory with the square. */
    static final int MOST_TOKENS = 50;

    private static final Pattern LINK = Pattern.compile("(?i)\\b(https?://|www\\.)\\S+");

    private final Annotator tokenizer;
    private final Annotator parser;
    private final Annotator sentiment;

    /** Half of the heap, in MiB, for the sentences that are being parsed. It holds for any number of workers. */
    private final Semaphore room;

    SentenceScorer(int heapMebibytes) {
        RedwoodConfiguration.empty().apply();
        Properties settings = PropertiesUtils.asProperties(
                "tokenize.options", "untokenizable=noneDelete",
                "parse.binaryTrees", "true",
                "parse.buildgraphs", "false");
        tokenizer = new TokenizerAnnotator(settings);
        parser = new ParserAnnotator("parse", settings);
        sentiment = new SentimentAnnotator("sentiment", settings);
        room = new Semaphore(heapMebibytes / 2, true);
    }

    @Override
    public Level levelOf(String post) throws InterruptedException {
        String text = Markup.plain(post.substring(0, Math.min(post.length(), MOST_CHARACTERS)));
        Annotation document = new Annotation(LINK.matcher(text).replaceAll(""));
        try {
            tokenizer.annotate(document);
            Optional<CoreMap> longest = document.get(SentencesAnnotation.class).stream()
                    .max(Comparator.comparing(
                            sentence -> sentence.get(TextAnnotation.class).length()));
            return longest.isEmpty() ? Level.NEUTRAL : levelOf(longest.get(), document);
        } catch (RuntimeInterruptedException e) {
            throw (InterruptedException) new InterruptedException().initCause(e);
        }
    }

    private Level levelOf(CoreMap sentence, Annotation document) throws InterruptedException {
        List<CoreLabel> tokens = sentence.get(TokensAnnotation.class);
        int length = Math.min(tokens.size(), MOST_TOKENS);
        sentence.set(TokensAnnotation.class, tokens.subList(0, length));
        document.set(SentencesAnnotation.class, List.of(sentence));
        // As measured: 34 MiB for 20 tokens, and 157 MiB for 50.
        int mebibytes = 10 + length * length / 16;
        room.acquire(mebibytes);
        try {
            parser.annotate(document);
        } finally {
            room.release(mebibytes);
        }
        sentiment.annotate(document);
        return Level.values()[RNNCoreAnnotations.getPredictedClass(sentence.get(SentimentAnnotatedTree.class))];
    }
}
