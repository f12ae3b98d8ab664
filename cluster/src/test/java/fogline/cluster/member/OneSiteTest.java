package fogline.cluster.member;

import static fogline.cluster.member.Members.at;
import static fogline.sandbox.Loopback.freePort;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.hazelcast.cluster.Cluster;
import com.hazelcast.cluster.ClusterState;
import com.hazelcast.logging.LogListener;
import fogline.cluster.store.SiteStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nodes that name each other end as one site, in whichever order they start, or say why not. */
class OneSiteTest {
    @TempDir
    Path folder;

    private Members members;
    private Optional<String> store;
    private int first;
    private int second;
    private int third;

    @BeforeEach
    void choosePorts() throws IOException {
        members = new Members(folder);
        store = members.sharedStore();
        List<Integer> ports =
                Stream.of(freePort(), freePort(), freePort()).sorted().toList();
        first = ports.get(0);
        second = ports.get(1);
        third = ports.get(2);
    }

    @AfterEach
    void stop() throws IOException {
        members.close();
    }

    @Test
    void whenAllStartTogetherWithOneList() {
        String all = at(first) + "," + at(second) + "," + at(third);
        List.of(first, second, third).forEach(port -> members.launch(port, all, Optional.empty()));

        members.awaitOneSiteOf(3);
    }

    @Test
    void whenNewNodesNameEachOtherInARing() {
        members.launch(first, at(second), Optional.empty());
        members.launch(second, at(third), Optional.empty());
        members.launch(third, at(first), Optional.empty());

        members.awaitOneSiteOf(3);
    }

    @Test
    void whenOnlyAYoungerNodeNamesTheOneThatComesLast() throws IOException {
        members.start(first, "", store);
        members.start(second, at(first) + "," + at(third), store);
        members.launch(third, "", store);

        members.awaitOneSiteOf(3);
    }

    /** Of two equal parts, the one with the higher address has to move. */
    @Test
    void whenTheNodeThatHasToMoveNamesNobody() throws IOException {
        members.start(first, at(first) + "," + at(second), store);
        members.launch(second, "", store);

        members.awaitOneSiteOf(2);
    }

    @Test
    void whenTheNodeThatIsNamedIsNotTheOldestOfItsPart() throws IOException {
        members.start(third, at(second), store);
        members.start(first, "", store);
        members.launch(second, at(first), store);

        members.awaitOneSiteOf(3);
    }

    @Test
    void whenANewNodeFirstTakesTheStoreOfOneThatIsItselfWaiting() throws IOException {
        TreeMap<String, Integer> byStore = new TreeMap<>();
        for (int port : List.of(second, third)) {
            Path data = folder.resolve("at-" + port);
            try (SiteStore own = SiteStore.open(data.resolve("store").toString(), data, notice -> {})) {
                byStore.put(own.id(), port);
            }
        }
        int lender = byStore.firstEntry().getValue();
        members.launch(lender, at(first), Optional.empty());
        members.awaitNotice("waiting for one");
        members.launch(byStore.lastEntry().getValue(), at(lender), Optional.empty());
        members.awaitNotice(at(lender) + "; waiting for one");
        members.launch(first, "", Optional.empty());

        members.awaitOneSiteOf(3);
    }

    /** A part of a site is frozen while it merges with another. */
    @Test
    void whenANodeComesDuringAMerge() throws IOException {
        SiteMember oldest = members.start(first, "", store);
        AtomicInteger refusals = new AtomicInteger();
        LogListener counting =
                event -> refusals.addAndGet(event.getLogRecord().getMessage().contains("new members to join") ? 1 : 0);
        oldest.hazelcast().getLoggingService().addLogListener(Level.WARNING, counting);
        Cluster site = oldest.hazelcast().getCluster();
        site.changeClusterState(ClusterState.FROZEN);

        members.launch(second, at(first), store);
        await().atMost(Duration.ofMinutes(1)).until(() -> refusals.get() > 1 || members.hasOneFailed());
        site.changeClusterState(ClusterState.ACTIVE);

        members.awaitOneSiteOf(2);
    }

    @Test
    void notWithAnotherNumberOfPartitions() throws IOException {
        members.start(first, "", store, config -> config.setProperty("hazelcast.partition.count", "23"));

        assertThatThrownBy(() -> members.start(
                        second, at(first), store, config -> config.setProperty("hazelcast.partition.count", "47")))
                .hasMessageContainingAll("could not join its site", "partition count", "23", "47");
    }

    @Test
    void notWithANodeThatComesLaterWithAnotherStore() throws IOException {
        members.start(first, at(first) + "," + at(second), store);
        members.launch(second, "", Optional.empty());

        members.awaitNotice("the node at " + at(second) + " keeps its flows in " + folder.resolve("at-" + second));
    }
}
