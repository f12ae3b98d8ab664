package fogline.cluster.member;

import com.hazelcast.instance.impl.Node;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Brings a starting node to those that it is to join, and tells any that asks how far it has come. */
final class Introduction {
    private final Node node;
    private final MemberSettings settings;
    private final StoreChoice choice;
    private final Datagrams datagrams;
    private volatile boolean checked;

    Introduction(Node node, MemberSettings settings, StoreChoice choice, Datagrams datagrams) {
        this.node = node;
        this.settings = settings;
        this.choice = choice;
        this.datagrams = datagrams;
    }

    /** Returns once Hazelcast may join, or start the site. */
    void make(MemberTls tls, Consumer<String> notices) throws IOException {
        List<InetSocketAddress> named = addresses();
        List<InetSocketAddress> others =
                named.stream().filter(address -> !isOwn(address)).toList();
        List<InetSocketAddress> answering =
                new JoinCheck(tls, greeting(), notices).await(others, freedom(others.size() < named.size()));
        checked = true;
        // A frozen node still takes connections, and Hazelcast would wait for its vote.
        node.getConfig()
                .getAdvancedNetworkConfig()
                .getJoin()
                .getTcpIpConfig()
                .setMembers(answering.stream().map(JoinCheck::show).toList());
    }

    Greeting greeting() {
        Greeting.Stage starting = checked ? Greeting.Stage.SETTLED : Greeting.Stage.OPEN;
        return choice.greeting(
                MemberConfig.partitions(node.getConfig()),
                node.getClusterService().isJoined() ? Greeting.Stage.JOINED : starting);
    }

    private JoinCheck.Freedom freedom(boolean namesItself) {
        if (choice.hasFollowed()) {
            return JoinCheck.Freedom.FOLLOWS;
        }
        boolean onlyJoins = settings.joining() instanceof Joining.Addresses && !namesItself;
        return onlyJoins && choice.isNew() ? JoinCheck.Freedom.LEADS : JoinCheck.Freedom.STARTS_ALONE;
    }

    private List<InetSocketAddress> addresses() throws IOException {
        if (settings.joining() instanceof Joining.Addresses addresses) {
            return addresses.sockets();
        }
        if (settings.joining() instanceof Joining.Multicast) {
            return datagrams.knock();
        }
        List<InetSocketAddress> found = new ArrayList<>();
        for (var other : node.discoveryService.discoverNodes()) {
            found.add(other.getPrivateAddress().getInetSocketAddress());
        }
        return found;
    }

    private boolean isOwn(InetSocketAddress address) {
        try {
            InetAddress host = InetAddress.getByName(address.getHostString());
            boolean isLocal = host.isLoopbackAddress() || NetworkInterface.getByInetAddress(host) != null;
            return address.getPort() == node.getThisAddress().getPort()
                    && (host.equals(node.getThisAddress().getInetAddress())
                            || (isLocal
                                    && InetAddress.getByName(settings.host()).isAnyLocalAddress()));
        } catch (IOException e) {
            return false;
        }
    }
}
