package fogline.cluster.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.hazelcast.config.Config;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Members in this process that start side by side, each naming whom the test chooses. */
final class Members implements AutoCloseable {
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final Path folder;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<SiteMember> started = new CopyOnWriteArrayList<>();

    Members(Path folder) {
        this.folder = folder;
    }

    static String at(int port) {
        return Loopback.HOST + ":" + port;
    }

    Optional<String> sharedStore() {
        return Optional.of(folder.resolve("store").toString());
    }

    /** Returns at once. A failure to start becomes a notice. */
    void launch(int port, String join, Optional<String> store) {
        threads.execute(() -> {
            try {
                start(port, join, store);
            } catch (IOException e) {
                notices.add("failed: " + e.getMessage());
            }
        });
    }

    SiteMember start(int port, String join, Optional<String> store) throws IOException {
        return start(port, join, store, config -> {});
    }

    SiteMember start(int port, String join, Optional<String> store, Consumer<Config> configure) throws IOException {
        SiteMember member = SiteMember.start(
                new MemberSettings(Loopback.HOST, port, Joining.parse(join), TestSite.SECRET, Map.of()),
                folder.resolve("at-" + port),
                store,
                configure,
                notices::add);
        started.add(member);
        return member;
    }

    void awaitNotices(int count, String part) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(notices)
                        .as(notices.toString())
                        .filteredOn(notice -> notice.contains(part))
                        .hasSizeGreaterThanOrEqualTo(count));
    }

    void awaitOneSiteOf(int count) {
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(started)
                        .as(notices.toString())
                        .hasSize(count)
                        .extracting(member ->
                                member.hazelcast().getCluster().getMembers().size())
                        .containsOnly(count));
    }

    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        for (SiteMember member : started) {
            member.close();
        }
    }
}
