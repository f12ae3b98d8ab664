package fogline.cluster.member;

import static java.util.Objects.requireNonNull;

import com.hazelcast.config.Config;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.instance.impl.DefaultNodeContext;
import com.hazelcast.instance.impl.HazelcastInstanceFactory;
import com.hazelcast.instance.impl.Node;
import com.hazelcast.instance.impl.NodeContext;
import com.hazelcast.instance.impl.NodeExtension;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.util.UUID;
import java.util.function.Consumer;

/** Starts Hazelcast, and does so again if the site turns out to have another store that this node can take. */
record MemberStart(MemberSettings settings, StoreChoice choice, Consumer<Config> configure, Consumer<String> notices) {
    HazelcastInstance join() throws IOException {
        MemberTls tls = new MemberTls(settings.secret());
        for (boolean first = true; ; first = false) {
            try {
                Config config = MemberConfig.of(settings, choice.store().id(), configure);
                if (first && choice.isNew() && settings.joining() instanceof Joining.Addresses addresses) {
                    // This mostly spares the second start.
                    Greeting own = choice.greeting(MemberConfig.partitions(config), Greeting.Stage.OPEN);
                    new JoinCheck(tls, own, notices).ask(addresses.sockets(), false);
                }
                return start(config, tls);
            } catch (JoinCheck.OtherStore refusal) {
                choice.follow(refusal);
            }
        }
    }

    private HazelcastInstance start(Config config, MemberTls tls) throws IOException {
        NodeContext context = new DefaultNodeContext() {
            @Override
            public NodeExtension createNodeExtension(Node node) {
                return new SiteExtension(node, settings, tls, choice, notices);
            }
        };
        try {
            return HazelcastInstanceFactory.newHazelcastInstance(config, "fogline-" + UUID.randomUUID(), context);
        } catch (RuntimeException e) {
            throw explained(e);
        }
    }

    private IOException explained(RuntimeException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BindException) {
                return new IOException(
                        "the node cannot listen on " + settings.host() + ":" + settings.port() + " ("
                                + cause.getMessage() + "). Choose another --port, or an address of this machine",
                        failure);
            }
            if (cause instanceof UncheckedIOException refusal) {
                return requireNonNull(refusal.getCause());
            }
        }
        return new IOException("the node could not join its site: " + failure.getMessage(), failure);
    }
}
