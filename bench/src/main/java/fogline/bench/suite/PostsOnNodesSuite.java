package fogline.bench.suite;

import fogline.bench.engine.Fogline;
import fogline.bench.node.PostsInTenSeconds;
import fogline.bench.sentiment.Posts;
import fogline.bench.sentiment.Scoring;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Both sentiment models on a site of one to four nodes. */
final class PostsOnNodesSuite implements Suite.WithoutRounds {
    @Override
    public String name() {
        return "posts-on-nodes";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Fogline fogline = (Fogline) setup.fogline();
        List<Scoring> models = Stream.concat(Stream.of(Scoring.builtIn(fogline)), Scoring.coreNlp(fogline).stream())
                .toList();
        Posts posts = Posts.from(setup.texts(), setup.standard().seed());
        return List.of("## Posts scored in ten seconds", new PostsInTenSeconds(models, posts, setup.runner()).run());
    }
}
