package fogline.cluster.member;

import com.hazelcast.cluster.Member;
import com.hazelcast.cluster.MembershipEvent;
import com.hazelcast.cluster.MembershipListener;
import com.hazelcast.config.Config;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.LifecycleEvent;
import fogline.cluster.store.SiteStore;
import fogline.engine.buffer.PartlyOpened;
import fogline.engine.file.FileErrors;
import fogline.engine.state.Folders;
import fogline.engine.text.Wording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A node that has joined its site, or started it: one Hazelcast member, and the site's store. */
public final class SiteMember implements Closeable {
    private final HazelcastInstance hazelcast;
    private final SiteStore store;
    private final Closeable lock;
    private final String address;
    private final CompletableFuture<String> expelled = new CompletableFuture<>();
    private volatile boolean stopping;

    private SiteMember(HazelcastInstance hazelcast, SiteStore store, Closeable lock) {
        this.hazelcast = hazelcast;
        this.store = store;
        this.lock = lock;
        address = addressOf(hazelcast.getCluster().getLocalMember());
    }

    /**
     * Returns once it has joined.
     *
     * @param data the node's own folder
     * @param store a folder or a URI. Without one: the store that this node used last, else the site's, else its own
     * @param configure adds to Hazelcast's settings, perhaps for more than one attempt
     * @param notices takes lines for the user, from any thread
     */
    public static SiteMember start(
            MemberSettings settings,
            Path data,
            Optional<String> store,
            Consumer<Config> configure,
            Consumer<String> notices)
            throws IOException {
        try (PartlyOpened opening = new PartlyOpened()) {
            Closeable lock = opening.add(lock(data));
            StoreChoice choice = opening.add(new StoreChoice(data, store, settings.seeksOthers(), notices));
            HazelcastInstance hazelcast = new MemberStart(settings, choice, configure, notices).join();
            opening.add(hazelcast.getLifecycleService()::terminate);
            choice.remember();
            SiteMember member = new SiteMember(hazelcast, choice.store(), lock);
            member.report(notices);
            return opening.done(member);
        }
    }

    /** {@code HOST:PORT}, as another node would name it to join. */
    public static String addressOf(Member member) {
        String host = member.getAddress().getHost();
        return (host.contains(":") ? "[" + host + "]" : host) + ":"
                + member.getAddress().getPort();
    }

    public HazelcastInstance hazelcast() {
        return hazelcast;
    }

    public SiteStore store() {
        return store;
    }

    public String address() {
        return address;
    }

    /** Has the reason passed on if the member shuts down unasked. */
    public void whenExpelled(Consumer<String> listener) {
        var unused = expelled.thenAccept(listener);
    }

    /** Hands its work to the others first. */
    public void leave() throws IOException {
        stopping = true;
        hazelcast.getLifecycleService().shutdown();
        close();
    }

    /** To the others, this is a crash. */
    @Override
    public void close() throws IOException {
        stopping = true;
        try (lock;
                store) {
            hazelcast.getLifecycleService().terminate();
        }
    }

    private static Closeable lock(Path data) throws IOException {
        Optional<FileChannel> lock;
        try {
            lock = Folders.lock(Files.createDirectories(data).resolve("node.lock"));
        } catch (IOException e) {
            throw new IOException(
                    "the node's folder cannot be used: " + FileErrors.describe(e) + ". Choose another with --data DIR",
                    e);
        }
        return lock.orElseThrow(
                () -> new IOException("another node is using " + data + ". Give each its own with --data DIR"));
    }

    private void report(Consumer<String> notices) {
        hazelcast.getCluster().addMembershipListener(new MembershipListener() {
            @Override
            public void memberAdded(MembershipEvent event) {
                notices.accept(change(event, "has joined"));
            }

            @Override
            public void memberRemoved(MembershipEvent event) {
                notices.accept(change(event, "is gone"));
            }
        });
        hazelcast.getLifecycleService().addLifecycleListener(event -> {
            if (event.getState() == LifecycleEvent.LifecycleState.MERGED) {
                notices.accept("this node has rejoined the others");
            } else if (event.getState() == LifecycleEvent.LifecycleState.SHUTDOWN && !stopping) {
                expelled.complete("this node has stopped, since it ran out of memory or could not rejoin its site");
            }
        });
    }

    private static String change(MembershipEvent event, String what) {
        return "node " + addressOf(event.getMember()) + " " + what + "; the site has "
                + Wording.counted(event.getMembers().size(), "node");
    }
}
