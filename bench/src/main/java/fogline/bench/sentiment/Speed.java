package fogline.bench.sentiment;

import fogline.bench.measure.Runner;
import fogline.bench.measure.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * A model's speed from file to file, on posts that do not repeat.
 *
 * @param sample the median time of the rounds, and their highest peak of memory
 */
public record Speed(String model, long posts, long bytes, Sample sample) {
    public static Speed of(Scoring scoring, Posts source, long posts, int rounds, Runner runner)
            throws IOException, InterruptedException {
        Runner.empty(runner.work());
        Path input = runner.work().resolve("posts.jsonl");
        source.write(posts, input);
        List<Sample> samples = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Sample sample = scoring.run(input, posts, runner.work().resolve("scored.jsonl"));
            runner.progress()
                    .printf(Locale.ROOT, "%s %6.2f s for %,d posts%n", scoring.label(), sample.seconds(), posts);
            samples.add(sample);
        }
        samples.sort(Comparator.comparing(Sample::seconds));
        double peak =
                Collections.max(samples.stream().map(Sample::peakMebibytes).toList());
        Sample summary = new Sample(samples.get(rounds / 2).seconds(), peak);
        Speed speed = new Speed(scoring.label(), posts, Files.size(input), summary);
        Runner.empty(runner.work());
        return speed;
    }

    public double postsPerSecond() {
        return posts / sample.seconds();
    }
}
