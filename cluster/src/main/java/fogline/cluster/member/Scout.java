package fogline.cluster.member;

import com.hazelcast.cluster.Address;
import com.hazelcast.config.Config;
import com.hazelcast.instance.EndpointQualifier;
import com.hazelcast.instance.impl.Node;
import com.hazelcast.internal.cluster.impl.TcpIpJoiner;
import com.hazelcast.spi.properties.ClusterProperty;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * On the oldest node, looks for other parts of a site whose nodes join by address, and merges with them. Hazelcast's own
 * search knows only the addresses that this node was given, and waits 5 s for each node that is gone.
 *
 * <p>It stands beside the node's joiner. Hazelcast passes the addresses that it learns to no subclass.
 */
final class Scout extends TcpIpJoiner {
    /** The member attribute that holds a node's {@code --join}. */
    private static final String NAMED = "fogline.join";

    private final MemberTls tls;
    private final Supplier<Greeting> greeting;
    private final Consumer<String> notices;
    private final Set<Address> unlike = new HashSet<>();

    Scout(Node node, MemberTls tls, Supplier<Greeting> greeting, Consumer<String> notices) {
        super(node);
        this.tls = tls;
        this.greeting = greeting;
        this.notices = notices;
    }

    /** Tells the others whom a node names, and puts Hazelcast's search off for good. */
    static void prepare(Config config, Joining.Addresses named) {
        config.getMemberAttributeConfig().setAttribute(NAMED, String.join(",", named.hostPorts()));
        config.setProperty(
                ClusterProperty.MERGE_FIRST_RUN_DELAY_SECONDS.getName(), Integer.toString(Integer.MAX_VALUE));
    }

    void search() {
        if (clusterService.isMaster() && clusterService.getClusterState().isJoinAllowed()) {
            searchForOtherClusters();
        }
    }

    @Override
    protected Collection<String> getMembers() {
        return clusterService.getMembers().stream()
                .map(member -> Objects.requireNonNullElse(member.getAttribute(NAMED), ""))
                .filter(named -> !named.isEmpty())
                .flatMap(named -> Stream.of(named.split(",", -1)))
                .distinct()
                .toList();
    }

    /** Those that any member names or this one has learnt, if connected. Asking starts a connection for the next search. */
    @Override
    public Collection<Address> getFilteredPossibleAddresses() {
        var connections = node.getServer().getConnectionManager(EndpointQualifier.MEMBER);
        Collection<Address> learnt = ((TcpIpJoiner) node.getJoiner()).getFilteredPossibleAddresses();
        List<Address> connected = Stream.concat(super.getFilteredPossibleAddresses().stream(), learnt.stream())
                .distinct()
                .filter(address -> connections.getOrConnect(address, true) != null)
                .toList();
        connected.forEach(this::explainIfUnlike);
        return connected;
    }

    /** Two nodes that each started alone may differ, and then never merge. */
    private void explainIfUnlike(Address address) {
        if (unlike.contains(address)) {
            return;
        }
        try {
            Greeting other = tls.greet(address.getInetSocketAddress());
            Greeting own = greeting.get();
            if (other.stage() == Greeting.Stage.JOINED
                    && (!other.hasStoreOf(own) || other.partitions() != own.partitions())) {
                unlike.add(address);
                notices.accept("the node at " + address.getHost() + ":" + address.getPort()
                        + " is not of this site, since it "
                        + (other.hasStoreOf(own)
                                ? other.partitionsUnlike(own)
                                : "keeps its flows in another store, " + other.store()));
            }
        } catch (IOException gone) {
            // The next search asks again.
        }
    }
}
