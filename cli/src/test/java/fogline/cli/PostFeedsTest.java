package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.connectors.RunningFlow;
import fogline.connectors.http.ReplayingServer;
import fogline.connectors.http.ScriptedServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the examples for posts, as processes, against local servers that behave as the services' documents say. */
class PostFeedsTest {
    private static final Instant START = Instant.parse("2025-03-03T06:00:00Z");
    private static final String TOKEN = "sesame-open-up";

    private final Path folder;
    private final List<Process> started = new ArrayList<>();

    PostFeedsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @AfterEach
    void kill() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void blueskyCountsEachPostOnceThroughBreaksAndKills() throws Exception {
        try (ReplayingServer server = ReplayingServer.plain()) {
            int posts = 0;
            for (int run = 0; run < 3; run++) {
                kill();
                start("bluesky", "JETSTREAM=ws://127.0.0.1:" + server.getPort());
                for (int connection = 1; connection <= 2; connection++) {
                    int expected = 2 * run + connection;
                    until(() -> server.handshakes().size() >= expected);
                    for (int end = posts + 4000; posts < end; posts++) {
                        publish(server, posts);
                        Thread.sleep(posts % 20 == 0 ? 1 : 0);
                    }
                    if (connection == 1) {
                        server.drop();
                    }
                }
            }
            publish(server, 1_000_000);
            int all = posts;
            until(() -> sum("tea", "posts") >= all && sum("*", "posts") >= all);
            assertThat(List.of(sum("tea", "posts"), sum("*", "posts"), sum("tea", "positive")))
                    .containsOnly(all);
            assertThat(server.handshakes().get(5).getResourceDescriptor())
                    .matches("/subscribe\\?wantedCollections=app.bsky.feed.post&cursor=\\d{16}");
            assertThat(rejects()).isEmpty();
        }
    }

    @Test
    void mastodonReadsOnlyNewPostsAndConnectsAgain() throws Exception {
        String status = """
                {"id":"1","language":"en","content":"<p>Awful, I hate <b>this</b></p>","tags":[{"name":"Rain"}]}""";
        try (ScriptedServer server = ScriptedServer.start(call -> {
            call.stream(
                    "text/event-stream",
                    ":)\n:thump\n\nevent: delete\ndata: 107\n\nevent: filters_changed\ndata: undefined\n\n");
            call.send("event: status.update\ndata: " + status + "\n\nevent: update\ndata: " + status + "\n\n");
            if (call.number() == 1) {
                call.hang();
            }
        })) {
            // Its time is that of arrival, and a test does not wait for a minute to end.
            Path flow = Files.writeString(
                    folder.resolve("mastodon.yaml"),
                    Files.readString(example("mastodon"))
                            .replace("size: 1m", "size: 1s")
                            .replace("time: received", "time: received\n      lateness: 0s\n      idle: 200ms"));
            start(flow, "MASTODON=http://127.0.0.1:" + server.port(), "MASTODON_TOKEN=" + TOKEN);
            until(() -> sum("rain", "posts") >= 2);
            assertThat(List.of(sum("rain", "posts"), sum("rain", "negative"))).containsOnly(2);
            assertThat(server.calls()).hasSize(2).allSatisfy(call -> {
                assertThat(call.header("Authorization")).isEqualTo("Bearer " + TOKEN);
                assertThat(call.exchange().getRequestURI()).hasPath("/api/v1/streaming/public");
            });
            assertThat(rejects()).isEmpty();
        }
    }

    @Test
    void xBackfillsAfterANoticeAndAfterAKillAndCountsEachPostOnce() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> {
            call.stream("application/json", "\r\n");
            if (call.number() == 1) {
                call.send("{\"errors\":[{\"title\":\"operational-disconnect\"}]}\r\n");
                return;
            }
            for (int post = 0; post < 10 * (call.number() + 1); post++) {
                call.send(tweet(post, post) + "\r\n");
            }
            if (call.number() == 3) {
                call.send(tweet(1000, 3600));
            }
            if (call.number() >= 2) {
                call.hang();
            }
        })) {
            String[] settings = {"X_API=http://127.0.0.1:" + server.port(), "X_TOKEN=" + TOKEN, "BACKFILL_MINUTES=5"};
            start("x", settings);
            until(() -> server.calls().size() == 3 && !rejects().isEmpty());
            kill();
            start("x", settings);
            until(() -> sum("tea", "posts") >= 40);
            assertThat(sum("tea", "posts")).isEqualTo(40);
            assertThat(server.calls().get(0).exchange().getRequestURI()).hasQuery("tweet.fields=created_at,lang");
            assertThat(server.calls().subList(1, 4))
                    .allSatisfy(
                            call -> assertThat(call.exchange().getRequestURI().getQuery())
                                    .matches(".*lang&backfill_minutes=[1-5]"));
            assertThat(rejects()).singleElement().asString().contains("operational-disconnect");
            assertThat(folder.resolve("log")).content().doesNotContain(TOKEN);
        }
    }

    private static void publish(ReplayingServer server, int post) {
        long time = START.toEpochMilli() * 1000 + post * 10_000L;
        server.publish(time, """
                {"did":"did:plc:a","time_us":%d,"kind":"commit","commit":{"rev":"r%d","operation":"create",\
                "collection":"app.bsky.feed.post","rkey":"k%d","record":{"langs":["en"],"text":"I love it, wonderful #tea"}}}\
                """.formatted(time, post, post));
        if (post % 100 == 0) {
            server.publish(time + 1, """
                    {"did":"did:plc:a","time_us":%d,"kind":"account","account":{"active":true}}""".formatted(time + 1));
        }
    }

    private static String tweet(int id, int second) {
        return """
                {"data":{"id":"%d","created_at":"%s","lang":"en","text":"Lovely"},"matching_rules":[{"id":"7","tag":"tea"}]}\r
                """.formatted(id, START.plusSeconds(second));
    }

    private static Path example(String name) {
        return FoglineProcess.CHECKOUT.resolve("examples/posts/" + name + ".yaml");
    }

    private void start(String name, String... settings) throws IOException {
        start(example(name), settings);
    }

    private void start(Path flow, String... settings) throws IOException {
        // Without this address, an example would call the real service.
        assertThat(settings[0]).contains("://127.0.0.1:");
        assertThat(flow).content().contains("uri: ${" + settings[0].split("=", 2)[0] + ":-");
        ProcessBuilder builder = FoglineProcess.builder(
                folder, "run", flow.toString(), "--state=state", "--checkpoint=150ms", "--set=OUTPUT=moods.jsonl");
        Arrays.stream(settings).forEach(setting -> builder.command().add("--set=" + setting));
        started.add(builder.redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start());
    }

    private void until(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> {
                    assertThat(started.get(started.size() - 1).isAlive())
                            .as(Files.readString(folder.resolve("log")))
                            .isTrue();
                    return condition.call();
                });
    }

    private int sum(String topic, String field) throws IOException {
        return RunningFlow.lines(folder.resolve("moods.jsonl")).stream()
                .filter(line -> line.endsWith("}"))
                .<JsonNode>map(JsonMapper.shared()::readTree)
                .filter(row -> row.get("topic").asString().equals(topic))
                .mapToInt(row -> row.get(field).asInt())
                .sum();
    }

    private List<String> rejects() throws IOException {
        return RunningFlow.lines(folder.resolve("state/rejects.jsonl"));
    }
}
