package fogline.cluster.member;

import static fogline.cluster.member.Members.at;
import static fogline.sandbox.Loopback.freePort;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.cluster.ClusterState;
import com.hazelcast.config.Config;
import fogline.cluster.store.SiteStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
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
    void whenNewNodesFirstTakeTheStoreOfOneThatIsItselfWaiting() throws IOException {
        TreeMap<String, Integer> byStore = new TreeMap<>();
        for (int port : List.of(second, third, freePort())) {
            Path data = folder.resolve("at-" + port);
            try (SiteStore own = SiteStore.open(data.resolve("store").toString(), data, notice -> {})) {
                byStore.put(own.id(), port);
            }
        }
        List<Integer> ports = List.copyOf(byStore.values());
        String lender = at(ports.get(0));
        members.launch(ports.get(0), at(first), Optional.empty());
        members.awaitNotices(1, "no node of a site answers");
        members.launch(ports.get(1), lender, Optional.empty());
        members.launch(ports.get(2), lender + "," + at(ports.get(2)), Optional.empty());
        members.awaitNotices(2, "the node at " + lender + " has no site yet; waiting for one");
        members.launch(first, "", Optional.empty());

        members.awaitOneSiteOf(4);
    }

    /** A part of a site is frozen while it merges with another. */
    @Test
    void whenANodeComesDuringAMergeThatNobodyFinishes() throws IOException {
        members.start(first, "", store).hazelcast().getCluster().changeClusterState(ClusterState.FROZEN);
        members.start(second, at(first), store);

        members.awaitOneSiteOf(2);
    }

    @Test
    void whenOneThatTheyNameTakesConnectionsAndSaysNothing() throws IOException {
        try (ServerSocket frozen = new ServerSocket(third, 0, InetAddress.getLoopbackAddress())) {
            members.launch(first, at(second) + "," + at(frozen.getLocalPort()), store);
            members.launch(second, at(first) + "," + at(frozen.getLocalPort()), store);

            members.awaitOneSiteOf(2);
        }
    }

    @Test
    void notWithAnotherNumberOfPartitions() throws IOException {
        members.start(first, at(third), store, partitions(23));

        assertThatThrownBy(() -> members.start(second, at(first), store, partitions(47)))
                .hasMessageContaining("the node at " + at(first) + " has 23 partitions, and this one 47");
        members.start(third, "", store, partitions(47));
        members.awaitNotices(1, at(third) + " is not of this site, since it has 47 partitions, and this one 23");
    }

    @Test
    void notWithANodeThatComesLaterWithAnotherStore() throws IOException {
        members.start(first, at(second), store);
        members.start(second, "", Optional.empty());

        members.awaitNotices(1, at(second) + " is not of this site, since it keeps its flows in another store");
    }

    private static Consumer<Config> partitions(int count) {
        return config -> config.setProperty("hazelcast.partition.count", Integer.toString(count));
    }
}
