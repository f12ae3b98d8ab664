package fogline.cluster.member;

import com.hazelcast.config.AdvancedNetworkConfig;
import com.hazelcast.config.AwsConfig;
import com.hazelcast.config.Config;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.ServerSocketEndpointConfig;
import com.hazelcast.spi.properties.ClusterProperty;
import com.hazelcast.spi.properties.HazelcastProperties;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.function.Consumer;

/** Hazelcast's settings for a node. */
final class MemberConfig {
    private static final int CONNECT_SECONDS = 2;
    private static final String LOGGING = "hazelcast.logging.type";

    private static final Map<String, String> TIMINGS = Map.of(
            // A killed node shows at once by its closed port. These are for one that is frozen or cut off.
            "hazelcast.heartbeat.interval.seconds", "1",
            "hazelcast.max.no.heartbeat.seconds", "5",
            "hazelcast.member.list.publish.interval.seconds", "5",
            "hazelcast.merge.first.run.delay.seconds", "1",
            "hazelcast.merge.next.run.delay.seconds", "1",
            "hazelcast.max.join.merge.target.seconds", "5",
            "hazelcast.wait.seconds.before.join", "0",
            "hazelcast.invocation.retry.pause.millis", "100",
            "hazelcast.graceful.shutdown.max.wait", "60");

    private static final Map<String, String> UNUSED_PARTS = Map.of(
            "hazelcast.shutdownhook.enabled", "false",
            "hazelcast.health.monitoring.level", "OFF",
            "hazelcast.slow.operation.detector.enabled", "false",
            "hazelcast.event.thread.count", "1",
            "hazelcast.clientengine.thread.count", "1",
            "hazelcast.operation.response.thread.count", "1");

    /** Hazelcast's own list takes all of the JDK. */
    private static final String[] JDK_PACKAGES = {
        "java.lang",
        "java.util",
        "java.util.concurrent",
        "java.util.concurrent.atomic",
        "java.time",
        "java.math",
        "java.io",
        "java.nio.file",
        "java.nio.channels"
    };

    private MemberConfig() {}

    /** The hook may change timings, but nothing that keeps the node safe. */
    static Config of(MemberSettings settings, String storeId, Consumer<Config> configure) throws IOException {
        // Loggers that belong to no member heed only this.
        System.getProperties().putIfAbsent(LOGGING, "none");
        Config config = new Config();
        TIMINGS.forEach(config::setProperty);
        UNUSED_PARTS.forEach(config::setProperty);
        config.getMetricsConfig().setEnabled(false);
        settings.attributes().forEach(config.getMemberAttributeConfig()::setAttribute);
        configure.accept(config);
        if (settings.joining() instanceof Joining.Addresses addresses) {
            Scout.prepare(config, addresses);
        }

        // Nodes that see different stores thus never join or merge.
        config.setClusterName("fogline-" + storeId);
        config.setProperty("hazelcast.phone.home.enabled", "false");
        config.setProperty("hazelcast.discovery.enabled", "false");
        config.getSerializationConfig().setJavaSerializationFilterConfig(allowList());
        config.getSerializationConfig().getCompactSerializationConfig().setZeroConfigFilter(allowList());
        config.getNetworkConfig().getJoin().getAutoDetectionConfig().setEnabled(false);
        // With only a member endpoint, there is no port for clients.
        config.setAdvancedNetworkConfig(new AdvancedNetworkConfig()
                .setEnabled(true)
                .setMemberEndpointConfig(endpoint(settings.port()))
                .setJoin(join(settings)));
        bind(config, settings.host());
        return config;
    }

    static int partitions(Config config) {
        return new HazelcastProperties(config).getInteger(ClusterProperty.PARTITION_COUNT);
    }

    private static ServerSocketEndpointConfig endpoint(int port) {
        ServerSocketEndpointConfig endpoint =
                new ServerSocketEndpointConfig().setPort(port).setPortAutoIncrement(false);
        endpoint.setReuseAddress(true).setSocketConnectTimeoutSeconds(CONNECT_SECONDS);
        return endpoint;
    }

    private static void bind(Config config, String host) throws IOException {
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new IOException("the node cannot listen on " + host + ": there is no such host", e);
        }
        config.setProperty("hazelcast.socket.server.bind.any", Boolean.toString(address.isAnyLocalAddress()));
        config.setProperty("hazelcast.socket.client.bind", "false");
        if (!address.isAnyLocalAddress()) {
            config.setProperty("hazelcast.local.localAddress", address.getHostAddress());
        }
    }

    private static JoinConfig join(MemberSettings settings) {
        JoinConfig join = new JoinConfig();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(settings.joining() instanceof Joining.Multicast);
        if (settings.joining() instanceof Joining.Addresses) {
            // Its members are set once it is known who answers.
            join.getTcpIpConfig().setEnabled(true).setConnectionTimeoutSeconds(CONNECT_SECONDS);
        } else if (settings.joining() instanceof Joining.Ec2 ec2) {
            AwsConfig aws =
                    join.getAwsConfig().setEnabled(true).setProperty("hz-port", Integer.toString(settings.port()));
            ec2.properties().forEach(aws::setProperty);
        }
        return join;
    }

    private static JavaSerializationFilterConfig allowList() {
        JavaSerializationFilterConfig filter = new JavaSerializationFilterConfig().setDefaultsDisabled(true);
        // An array is harmless, since each of its elements is checked.
        filter.getWhitelist()
                .addPrefixes("fogline.cluster.", "com.hazelcast.", "[")
                .addPackages(JDK_PACKAGES)
                .addClasses("java.lang.invoke.SerializedLambda");
        return filter;
    }
}
