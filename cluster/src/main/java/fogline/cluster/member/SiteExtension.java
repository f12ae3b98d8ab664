package fogline.cluster.member;

import com.hazelcast.cluster.Address;
import com.hazelcast.instance.EndpointQualifier;
import com.hazelcast.instance.impl.DefaultNodeExtension;
import com.hazelcast.instance.impl.Node;
import com.hazelcast.internal.cluster.impl.ClusterServiceImpl;
import com.hazelcast.internal.networking.ChannelInitializer;
import com.hazelcast.internal.server.ServerContext;
import com.hazelcast.internal.util.ByteArrayProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import javax.net.ssl.SSLEngine;

/** Adds to Hazelcast what its free edition lacks: TLS on each connection, a check before joining, and a {@link Scout}. */
final class SiteExtension extends DefaultNodeExtension {
    private final MemberSettings settings;
    private final MemberTls tls;
    private final StoreChoice choice;
    private final Consumer<String> notices;
    private final Datagrams datagrams;
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private final Set<Address> unlike = ConcurrentHashMap.newKeySet();
    private volatile boolean checked;

    SiteExtension(Node node, MemberSettings settings, MemberTls tls, StoreChoice choice, Consumer<String> notices) {
        super(node);
        this.settings = settings;
        this.tls = tls;
        this.choice = choice;
        this.notices = notices;
        datagrams = new Datagrams(
                node,
                settings.secret(),
                () -> tellOnce("a node on this network multicasts with another secret, so it is not of this site"));
    }

    @Override
    public Function<EndpointQualifier, ChannelInitializer> createChannelInitializerFn(ServerContext context) {
        ChannelInitializer plain = super.createChannelInitializerFn(context).apply(EndpointQualifier.MEMBER);
        return qualifier -> channel -> {
            SSLEngine engine = tls.engine(channel.isClientMode());
            Runnable metStranger = () -> {
                if (channel.isClientMode() && channel.remoteSocketAddress() instanceof InetSocketAddress other) {
                    tellOnce("the node at " + other.getHostString() + ":" + other.getPort()
                            + " has another secret, so it is not of this site");
                }
            };
            channel.inboundPipeline().addLast(new TlsDecoder(engine, metStranger));
            plain.initChannel(channel);
            channel.outboundPipeline().addLast(new TlsEncoder(engine, this::greeting, metStranger));
        };
    }

    @Override
    public ByteArrayProcessor createMulticastInputProcessor(ServerContext context) {
        return datagrams.opening();
    }

    @Override
    public ByteArrayProcessor createMulticastOutputProcessor(ServerContext context) {
        return datagrams.sealing();
    }

    /** The port is open by now, so nodes that wait for each other find each other. */
    @Override
    public void beforeJoin() {
        super.beforeJoin();
        node.getLoggingService().addLogListener(Level.SEVERE, Freezes::overrideRefusal);
        try {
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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hazelcast also calls it when the node has failed to join. */
    @Override
    public void afterStart() {
        super.afterStart();
        if (node.isRunning()) {
            everySecond(new Freezes(node.getClusterService())::thawIfStuck);
            if (settings.joining() instanceof Joining.Addresses) {
                everySecond(new Scout(node, this::explainIfUnlike)::search);
            }
        }
    }

    private JoinCheck.Freedom freedom(boolean namesItself) {
        if (choice.hasFollowed()) {
            return JoinCheck.Freedom.FOLLOWS;
        }
        boolean onlyJoins = settings.joining() instanceof Joining.Addresses && !namesItself;
        return onlyJoins && choice.isNew() ? JoinCheck.Freedom.LEADS : JoinCheck.Freedom.STARTS_ALONE;
    }

    private void everySecond(Runnable task) {
        Runnable guarded = () -> {
            try {
                if (node.isRunning() && node.getClusterService().isJoined()) {
                    task.run();
                }
            } catch (RuntimeException e) {
                // Members may come and go meanwhile, and a task that throws is never run again.
                logger.warning(e);
            }
        };
        var unused = node.getNodeEngine()
                .getExecutionService()
                .scheduleWithRepetition(
                        ClusterServiceImpl.SPLIT_BRAIN_HANDLER_EXECUTOR_NAME, guarded, 1, 1, TimeUnit.SECONDS);
    }

    /** Two nodes that each started alone may differ, and then never merge. */
    private void explainIfUnlike(Address address) {
        if (unlike.contains(address)) {
            return;
        }
        try {
            Greeting other = tls.greet(address.getInetSocketAddress());
            Greeting own = greeting();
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

    private Greeting greeting() {
        Greeting.Stage starting = checked ? Greeting.Stage.SETTLED : Greeting.Stage.OPEN;
        return choice.greeting(
                MemberConfig.partitions(node.getConfig()),
                node.getClusterService().isJoined() ? Greeting.Stage.JOINED : starting);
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

    private void tellOnce(String notice) {
        if (told.add(notice)) {
            notices.accept(notice);
        }
    }
}
