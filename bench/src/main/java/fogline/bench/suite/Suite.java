package fogline.bench.suite;

import java.io.IOException;
import java.util.List;

/** One section of the report. To add one, implement this and list it in {@link #ALL}. */
public interface Suite {
    List<Suite> ALL = List.of(
            new StandardSuite(),
            new VariantsSuite(),
            new CsvSuite(),
            new StepsSuite(),
            new FormatsSuite(),
            new GrowthSuite(),
            new HostsSuite(),
            new MemorySuite(),
            new CheckpointSuite(),
            new ConsoleSuite(),
            new KafkaSuite(),
            new MqttSuite(),
            new FeedsSuite(),
            new BurstSuite(),
            new PoolsSuite(),
            new LinksSuite(),
            new SitesSuite(),
            new NodesSuite(),
            new FailoverSuite(),
            new SchemesSuite(),
            new SentimentSuite(),
            new PostsOnNodesSuite());

    /** Its name on the command line. */
    String name();

    /** A suite whose figures are each from one run, whatever {@code --rounds} says. */
    interface WithoutRounds extends Suite {}

    /** Measures, and returns the section as blocks of Markdown. */
    List<String> run(Setup setup) throws IOException, InterruptedException;
}
