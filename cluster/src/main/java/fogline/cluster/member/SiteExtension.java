package fogline.cluster.member;

import com.hazelcast.instance.EndpointQualifier;
import com.hazelcast.instance.impl.DefaultNodeExtension;
import com.hazelcast.instance.impl.Node;
import com.hazelcast.internal.cluster.impl.ClusterServiceImpl;
import com.hazelcast.internal.networking.ChannelInitializer;
import com.hazelcast.internal.server.ServerContext;
import com.hazelcast.internal.util.ByteArrayProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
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
    private final Consumer<String> notices;
    private final Datagrams datagrams;
    private final Introduction introduction;
    private final Set<String> told = ConcurrentHashMap.newKeySet();

    SiteExtension(Node node, MemberSettings settings, MemberTls tls, StoreChoice choice, Consumer<String> notices) {
        super(node);
        this.settings = settings;
        this.tls = tls;
        this.notices = notices;
        datagrams = new Datagrams(
                node,
                settings.secret(),
                () -> tellOnce("a node on this network multicasts with another secret, so it is not of this site"));
        introduction = new Introduction(node, settings, choice, datagrams);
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
            channel.outboundPipeline().addLast(new TlsEncoder(engine, introduction::greeting, metStranger));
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
            introduction.make(tls, notices);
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
                everySecond(new Scout(node, tls, introduction::greeting, notices)::search);
            }
        }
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

    private void tellOnce(String notice) {
        if (told.add(notice)) {
            notices.accept(notice);
        }
    }
}
