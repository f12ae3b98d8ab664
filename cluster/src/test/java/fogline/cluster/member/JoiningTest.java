package fogline.cluster.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.hazelcast.internal.cluster.impl.ClusterServiceImpl;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoiningTest {
    @TempDir
    Path folder;

    private final List<SiteMember> members = new CopyOnWriteArrayList<>();

    @AfterEach
    void stop() throws IOException {
        for (SiteMember member : members) {
            member.close();
        }
    }

    @Test
    void largeValuesCrossBetweenMembersAndOutlastOneThatLeaves() throws IOException {
        try (TestSite site = new TestSite(folder, config -> {})) {
            SiteMember first = site.add();
            SiteMember second = site.add();
            byte[] value = new byte[1 << 20];
            new Random(1).nextBytes(value);
            for (int key = 0; key < 8; key++) {
                first.hazelcast().getMap("values").set(key, value);
            }
            first.leave();
            for (int key = 0; key < 8; key++) {
                assertThat(Arrays.equals(
                                (byte[]) second.hazelcast().getMap("values").get(key), value))
                        .isTrue();
            }
            await().until(() -> site.notices().contains("node " + first.address() + " is gone; the site has 1 node"));
        }
    }

    @Test
    void aNodeWithAnotherSecretOrStoreIsRefusedWithTheReason() throws IOException {
        SiteMember first = start("a", 0, "", TestSite.SECRET, Optional.empty());

        assertThatThrownBy(() -> start(
                        "b",
                        0,
                        first.address(),
                        SiteSecret.of("another"),
                        Optional.of(first.store().toString())))
                .hasMessageContaining("the node at " + first.address() + " has another secret");
        assertThatThrownBy(() -> start("b", 0, first.address(), TestSite.SECRET, Optional.of(folder + "/elsewhere")))
                .hasMessageContaining("does not see the site's store. The site keeps its flows in " + first.store());
        assertThatThrownBy(() -> start("a", 0, "", TestSite.SECRET, Optional.empty()))
                .hasMessageContaining("another node is using");
        int taken = Joining.Addresses.socket(first.address()).getPort();
        assertThatThrownBy(() -> start("b", taken, "", TestSite.SECRET, Optional.empty()))
                .hasMessageContaining("cannot listen on " + first.address());
        assertThat(size(first)).isEqualTo(1);
    }

    @Test
    void aNodeWithNoStoreTakesTheSitesAndRemembersIt() throws IOException {
        SiteMember first = start("a", 0, "", TestSite.SECRET, Optional.empty());
        SiteMember second = start("b", 0, first.address(), TestSite.SECRET, Optional.empty());
        assertThat(size(second)).isEqualTo(2);
        stop();

        assertThat(start("b", 0, "", TestSite.SECRET, Optional.empty()).store().id())
                .isEqualTo(first.store().id());
        stop();
        Folders.delete(folder.resolve("a"));
        assertThatThrownBy(() -> start("b", 0, "", TestSite.SECRET, Optional.empty()))
                .hasMessageContaining("out of reach");
    }

    @Test
    void aNodeWithFlowsOfItsOwnDoesNotGiveThemUp() throws IOException {
        SiteMember alone = start("b", 0, "", TestSite.SECRET, Optional.empty());
        alone.store().deploy("flow", Map.of(), Map.of());
        alone.close();
        SiteMember first = start("a", 0, "", TestSite.SECRET, Optional.empty());

        assertThatThrownBy(() -> start("b", 0, first.address(), TestSite.SECRET, Optional.empty()))
                .hasMessageContaining("does not see the site's store");
    }

    @Test
    void theOldestNodeFindsItsWayBackThoughItNamesNobody() throws IOException {
        try (TestSite site = new TestSite(folder, config -> {})) {
            List<SiteMember> all = List.of(site.add(), site.add(), site.add());
            ClusterServiceImpl oldest =
                    (ClusterServiceImpl) all.get(0).hazelcast().getCluster();
            oldest.getMembers().stream().skip(1).forEach(other -> oldest.suspectMember(other, "a split", true));

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> site.notices().contains("this node has rejoined the others")
                            && all.stream().allMatch(member -> size(member) == 3));
        }
    }

    private SiteMember start(String name, int port, String join, SiteSecret secret, Optional<String> store)
            throws IOException {
        SiteMember member = SiteMember.start(
                new MemberSettings(MemberSettings.LOOPBACK, port, Joining.parse(join), secret, Map.of()),
                folder.resolve(name),
                store,
                config -> {},
                notice -> {});
        members.add(member);
        return member;
    }

    private static int size(SiteMember member) {
        return member.hazelcast().getCluster().getMembers().size();
    }
}
